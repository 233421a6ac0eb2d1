"""What goes wrong in a request reaches the caller as one sentence: JSON for a program, a page otherwise."""

from collections.abc import Mapping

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
    return request.scope["path"].startswith(("/api/", "/gradio_api/", "/healthz", "/metrics"))


def failure(
    request: Request, status: int, message: str, headers: Mapping[str, str] | None = None
) -> Response:
    response: Response
    if _for_a_program(request):
        response = JSONResponse({"detail": message}, status)
    else:
        response = render(request, "error.html", message=message, status_code=status)
    response.headers.update(headers or {})
    return response


def explain_failures(app: FastAPI) -> None:
    async def refused(request: Request, error: Exception) -> Response:
        status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
        return failure(request, status, str(error))

    for kind in _STATUS:
        app.add_exception_handler(kind, refused)

    @app.exception_handler(HTTPException)
    async def http_error(request: Request, error: HTTPException) -> Response:
        return failure(
            request, error.status_code, _IN_CHINESE.get(str(error.detail), error.detail), error.headers
        )

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        faults = error.errors()[:5]
        if _for_a_program(request):  # without the input, which may be huge or not valid Unicode
            return JSONResponse({"detail": [{k: f[k] for k in ("loc", "msg", "type")} for f in faults]}, 422)
        fields = "、".join(str(fault["loc"][-1]) for fault in faults)
        return failure(request, 422, f"有内容没填，或者填得不对（{fields}）。请返回上一页修改。")

    @app.exception_handler(Exception)
    async def our_fault(request: Request, error: Exception) -> Response:
        return failure(request, 500, "程序出错了。请稍后再试，或者告诉管理员。")
