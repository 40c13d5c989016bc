import { useRef } from "preact/hooks";

interface Props {
  label: string;
  class?: string;
  accept?: string;
  many?: "files" | "folder";
  onFiles(files: File[]): void;
}

export function FileButton({ label, class: look = "button", accept, many, onFiles }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={look} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={!!many}
        {...(many === "folder" && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = ""; // or the same file could not be chosen again
          if (files.length) onFiles(files);
        }}
      />
    </>
  );
}
