"""What goes wrong in a request reaches the caller as one sentence: JSON under /api/, a page elsewhere."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from app.errors import UserError
from app.web.templating import render
from kg_store.errors import Conflict, Refused, StoreError

_STATUS = {Conflict: 409, Refused: 400, UserError: 400, StoreError: 503}
_IN_CHINESE = {"Not Found": "没有这个页面。", "Method Not Allowed": "这个地址不能这样访问。"}


def _for_a_program(request: Request) -> bool:
    return request.url.path.startswith("/api/")


def _failure(request: Request, status: int, message: str) -> Response:
    if _for_a_program(request):
        return JSONResponse({"detail": message}, status)
    return render(request, "error.html", message=message, status_code=status)


def explain_failures(app: FastAPI) -> None:
    async def refused(request: Request, error: Exception) -> Response:
        status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
        return _failure(request, status, str(error))

    for kind in _STATUS:
        app.add_exception_handler(kind, refused)

    @app.exception_handler(HTTPException)
    async def http_error(request: Request, error: HTTPException) -> Response:
        response = _failure(request, error.status_code, _IN_CHINESE.get(str(error.detail), error.detail))
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        faults = error.errors()[:5]
        if _for_a_program(request):  # without the input, which may be huge or not valid Unicode
            return JSONResponse({"detail": [{k: f[k] for k in ("loc", "msg", "type")} for f in faults]}, 422)
        fields = "、".join(str(fault["loc"][-1]) for fault in faults)
        return _failure(request, 422, f"有内容没填，或者填得不对（{fields}）。请返回上一页修改。")
