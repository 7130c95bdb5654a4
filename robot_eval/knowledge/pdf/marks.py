"""The strokes on a PDF's page that strike text out."""

from collections.abc import Iterator
from typing import Any

from pypdfium2 import raw as pdfium

# Left, right and height on the page, in points.
Stroke = tuple[float, float, float]

_THICKEST_STROKE = 3


def drawn_strokes(page: Any) -> Iterator[Stroke]:
    for path in page.get_objects([pdfium.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = path.get_bounds()
        if top - bottom < _THICKEST_STROKE < right - left:
            yield left, right, (bottom + top) / 2


def annotated_strokes(page: Any) -> Iterator[Stroke]:
    """Those of a reviewer's strike-out tool, which marks one box for each line."""
    corners = pdfium.FS_QUADPOINTSF()
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        if pdfium.FPDFAnnot_GetSubtype(annotation) == pdfium.FPDF_ANNOT_STRIKEOUT:
            for box in range(pdfium.FPDFAnnot_CountAttachmentPoints(annotation)):
                pdfium.FPDFAnnot_GetAttachmentPoints(annotation, box, corners)
                xs = corners.x1, corners.x2, corners.x3, corners.x4
                yield min(xs), max(xs), (corners.y1 + corners.y2 + corners.y3 + corners.y4) / 4
        pdfium.FPDFPage_CloseAnnot(annotation)
