"""What every page shares: the layout, the stylesheet and the guards around a request."""

from app.web.templating import environment, render

__all__ = ["environment", "render"]
