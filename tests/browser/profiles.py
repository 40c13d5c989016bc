"""Fresh browser profiles, watched for what no page may do."""

from urllib.parse import urlsplit

PATIENCE_MS = 60_000


def give_cores(context_or_page, count):
    """As far as the page knows."""
    context_or_page.add_init_script(
        "Object.defineProperty(navigator, 'hardwareConcurrency', "
        f"{{ value: {count}, configurable: true }})"
    )


class Profiles:
    """A console error, an uncaught exception or a request to a host that the test did not open
    itself is a fault."""

    def __init__(self, browser):
        self._browser, self._contexts, self._faults = browser, [], []

    def new_page(
        self, viewport=(1280, 720), locale="en-US", allowed_errors=(), cores=1, **context_args
    ):
        if not isinstance(viewport, dict):
            viewport = {"width": viewport[0], "height": viewport[1]}
        # Unless a test asks for it, no time goes into filling the offline cache.
        context_args.setdefault("service_workers", "block")
        context = self._browser.new_context(viewport=viewport, locale=locale, **context_args)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        give_cores(context, cores)  # one, unless a test asks: the others are busy with other tests
        opened = set()

        def on_request(request):
            url = urlsplit(request.url)
            if request.is_navigation_request() and url.hostname in {"127.0.0.1", "localhost"}:
                opened.add(url.netloc)
            if url.scheme in {"http", "https"} and url.netloc not in opened:
                self._faults.append(f"request to {request.url}")

        def on_console(message):
            if message.type == "error" and not any(text in message.text for text in allowed_errors):
                self._faults.append(f"console error: {message.text} ({message.location['url']})")

        context.on("request", on_request)
        context.on("console", on_console)
        context.on("weberror", lambda event: self._faults.append(f"uncaught: {event.error}"))
        return context.new_page()

    def assert_no_faults(self):
        """Since the last call."""
        faults, self._faults = self._faults, []
        assert not faults, faults

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()
        self.assert_no_faults()
