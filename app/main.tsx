import "../static/styles/index.css";
import { render } from "preact";
import { startEngine } from "./engine/client";
import { PAGE } from "./generated/settings";
import { startEmbed } from "./hosts/embed";
import { startOffline } from "./hosts/offline";
import { course, sessionRefused } from "./hosts/scorm";
import { spaces } from "./labs/spaces/lab";
import { startAutosave } from "./labs/spaces/model/autosave";
import { App } from "./layout/App";
import { registerLaterLab } from "./layout/later-lab";
import { followProgress } from "./lessons/course-progress";
import { keepProgressInBrowser } from "./lessons/stored-progress";
import { followOwnSets } from "./runs/own-pictures";
import "./runs/rows";
import { stylesAreSupported } from "./engine/support";
import { FILE_KINDS } from "./file-kinds";
import { followAddress, linkOpened } from "./shell/address";
import { setFileKinds } from "./shell/file-router";
import { loadFonts } from "./shell/fonts";
import { t } from "./shell/i18n";
import { followLab, registerLab } from "./shell/lab";
import { notify } from "./shell/notices";
import { installScripting } from "./shell/scripting";
import { listenForFiles } from "./views/files/drop-and-paste";
import { keepScrollsOffSliders } from "./views/touch-sliders";

startEngine();
for (const name of PAGE.settings.lab.choices) {
  if (name === "spaces") registerLab(name, spaces);
  else registerLaterLab(name);
}
followOwnSets();
followAddress();
if (course) linkOpened().then(() => course && followProgress(course));
else keepProgressInBrowser();
void linkOpened().then(() => {
  if (sessionRefused) notify(() => t("classroom.no_session"));
  if (!stylesAreSupported()) notify(() => t("engine.old_styles"));
});
followLab();
startAutosave();
installScripting();
startEmbed();
setFileKinds(FILE_KINDS);
listenForFiles();
keepScrollsOffSliders();

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
loadFonts();
startOffline();
