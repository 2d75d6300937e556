"""The proxy and the trusted certificates for calls to Telegram."""

import ssl
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import certifi

LOOPBACK = ("localhost", "127.0.0.1", "::1")


def proxy_for(api_url: str) -> str | None:
    """Read HTTPS_PROXY and NO_PROXY once. aiohttp would do it in a thread for every call."""
    url = urlsplit(api_url)
    if url.hostname in LOOPBACK or proxy_bypass(url.netloc):
        return None
    proxy = getproxies().get(url.scheme)
    return proxy if proxy is None or "://" in proxy else f"http://{proxy}"


def trusted_certificates() -> ssl.SSLContext:
    """Uses the system's certificates, or certifi's where Python finds none, as on macOS."""
    context = ssl.create_default_context()
    if not context.cert_store_stats()["x509"]:
        context.load_verify_locations(certifi.where())
    return context
