"""What stands between this machine and a service: proxies and certificates."""

import ssl
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

_CERTIFICATE = (
    "Its certificate is not trusted here. If your network inspects traffic, set SSL_CERT_FILE to a file that "
    "holds its root certificate. With python.org's Python on macOS, run Install Certificates.command."
)


def proxy_for(url: str) -> str | None:
    """The proxy that the environment names for this address, as in HTTPS_PROXY and NO_PROXY."""
    parts = urlsplit(url)
    return None if proxy_bypass(parts.netloc) else getproxies().get(parts.scheme)


def advice(error: BaseException | None, url: str) -> str:
    """What the operator should look at when `url` could not be reached."""
    while error is not None:
        if isinstance(error, ssl.SSLCertVerificationError):
            return _CERTIFICATE
        error = error.__cause__ or error.__context__
    if proxy_for(url):
        return f"Check the network, and the proxy in {urlsplit(url).scheme.upper()}_PROXY."
    return "Check the network."
