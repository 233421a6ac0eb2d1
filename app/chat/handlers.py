"""What the page calls on the server. Anyone can call these, with anything."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import HTTPException
from pydantic import BaseModel, StringConstraints, ValidationError

from app.chat.staff_answers import staff_answers
from app.chat.view import turn_html
from app.web.desk import Desk
from app.web.templating import environment
from qa.query import Context

Form = TypeVar("Form", bound=BaseModel)
MALFORMED = "请求的格式不对，请刷新页面。"
_Token = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{32}$")]


class _Visit(BaseModel):
    visitor: _Token


class _Question(_Visit):
    question: str
    context: Context


class _Rating(BaseModel):
    id: _Token
    helpful: bool


def _read(form: type[Form], sent: Any) -> Form:
    try:
        return form.model_validate(sent)
    except ValidationError as error:
        raise HTTPException(422, MALFORMED) from error


def handlers(desk: Desk) -> list[Callable[[Any], Any]]:
    """chat.js calls each by its name."""

    async def ask(sent: Any) -> dict[str, Any]:
        form = _read(_Question, sent)
        reply, id = desk.ask(form.question, form.context, visitor=form.visitor)
        return {"html": turn_html(form.question, reply, id, desk.assistant.kb), "context": reply.context}

    async def rate(sent: Any) -> bool:
        form = _read(_Rating, sent)
        desk.rate(form.id, form.helpful)
        return True

    def answered(sent: Any) -> str:
        answers = staff_answers(desk.assistant, _read(_Visit, sent).visitor)
        return environment.get_template("chat_staff_answers.html").render(answers=answers)

    return [ask, rate, answered]
