"""A reading of plain words that waits for a `yes`."""

from collections.abc import Iterator, Sequence

from pbem.orders.notes import Note, Receipt
from pbem.orders.proposal import Proposal
from pbem.reports.markup.document import Block, Box, Bullets, Heading, Paragraph, Quotation
from pbem.reports.scene import Scene
from pbem.reports.sections.receipts import cautions, meanings, replaced
from pbem.reports.wording.cautions import DOUBTS


def open_proposal(scene: Scene) -> Iterator[Block]:
    """For a letter that repeats it."""
    if proposal := scene.briefing.proposal:
        lead = scene.gettext("An earlier message of yours does not count yet. I read it as:")
        yield _box(scene, proposal, lead, (), _how_to_confirm(scene, proposal))


def new_proposal(
    scene: Scene, proposal: Proposal, doubts: Sequence[Note], trial: bool
) -> Iterator[Block]:
    if trial:
        ending = scene.gettext("Nothing is stored. Sent like this, it would need your yes.")
    elif proposal == scene.briefing.proposal:
        ending = _how_to_confirm(scene, proposal)
    else:
        ending = scene.gettext("This reading is no longer open.")
    yield _box(scene, proposal, scene.gettext("I read this as:"), doubts, ending)


def _how_to_confirm(scene: Scene, proposal: Proposal) -> str:
    if len(proposal.options) > 1:
        return scene.gettext("Answer “1” or “2” to make it count, or send other orders.")
    return scene.gettext("Answer “yes” to make it count, or send other orders.")


def _box(scene: Scene, proposal: Proposal, lead: str, doubts: Sequence[Note], ending: str) -> Box:
    blocks: list[Block] = [Paragraph(lead, "lead")]
    options = zip(proposal.options, proposal.receipts, strict=True)
    for number, (orders, receipt) in enumerate(options, 1):
        if len(proposal.options) > 1:
            blocks.append(Heading(scene.gettext("Reading %(number)s", number=number), 3))
        blocks += (Quotation(scene.order(order)) for order in orders)
        blocks += _consequences(scene, receipt) if receipt else ()
    if doubts:
        blocks.append(Paragraph(" ".join(scene.say(DOUBTS[it.code], it.facts) for it in doubts)))
    return Box([*blocks, Paragraph(ending, "warning")], "warning")


def _consequences(scene: Scene, receipt: Receipt) -> Iterator[Block]:
    yield Bullets([*meanings(scene, receipt), *cautions(scene, receipt)])
    yield from replaced(scene, receipt, trial=True)
    income = max((one.income for one in receipt.forecasts), default=0)
    sums = [
        receipt.cost
        and scene.gettext("Your round would cost %(cost)s Elektro.", cost=receipt.cost),
        income and scene.gettext("You would earn %(income)s Elektro.", income=income),
    ]
    if any(sums):
        yield Paragraph(" ".join(one for one in sums if one))
