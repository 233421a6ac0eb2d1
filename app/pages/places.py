"""A place's soil."""

from fastapi import APIRouter, Request, Response

from app.pages.browsing import Typed
from app.pages.charts import soil_charts
from app.pages.library import reading
from app.pages.screening import Screen
from app.pages.view import page
from kg_store.soil.figures import areas_with_figures, figures
from ner.gazetteer import gazetteer
from ner.normalise import normalise
from qa.data import table

router = APIRouter()
_MOST_PLACES = 60


@router.get("/place")
def place_page(request: Request, name: Typed = "") -> Response:
    """With no name, or one that means several places or none, the places to choose from."""
    database = request.app.state.assistant.kb.store.database
    meant = gazetteer().resolve(normalise(name.strip()))
    place = meant[0] if len(meant) == 1 else None
    found = figures(database, place, with_towns=True) if place else []
    others = areas_with_figures(database, place, _MOST_PLACES)
    if not (found or others):
        others = areas_with_figures(database, None, _MOST_PLACES)
    with reading(request) as kb:
        return page(
            request,
            Screen(kb),
            "place",
            status_code=404 if name.strip() and not meant else 200,
            name=name.strip(),
            meant=meant[:_MOST_PLACES],
            place=place,
            charts=soil_charts(place, found) if place else [],
            plots=[figure for figure in found if figure.scope == "plot"],
            sources=list(dict.fromkeys((figure.provenance, figure.source) for figure in found)),
            others=others,
            township=gazetteer().township,
            grading=table("soil")["grades"]["source"],
        )
