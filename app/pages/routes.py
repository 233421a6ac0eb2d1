"""Every route of the 知识库. All are public, and none writes."""

from fastapi import APIRouter

from app.pages import browsing, entity, pairs, places, tagging

router = APIRouter()
for module in (browsing, entity, pairs, places, tagging):
    router.include_router(module.router)
