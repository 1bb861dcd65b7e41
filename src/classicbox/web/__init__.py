"""HTTP and WebSocket, nothing else. docs/protocol.md describes both."""

from classicbox.web.server import serve

__all__ = ["serve"]
