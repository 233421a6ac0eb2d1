"""Every route of Settings. Each takes a `Visit`, and the kind that it asks for decides who gets in."""

from fastapi import APIRouter

from app.settings import (
    data,
    editing,
    history,
    login,
    overview,
    people,
    questions,
    retraining,
    review,
    sentences,
    soil,
)

router = APIRouter()
for module in (
    login,
    overview,
    questions,
    review,
    sentences,
    soil,
    editing,
    history,
    data,
    retraining,
    people,
):
    router.include_router(module.router, prefix="/settings")
router.include_router(retraining.api)
