"""Accepts or refuses a certificate."""

from yukon_module.errors import YukonError
from yukon_module.game.deal import MAX_DEAL, deal
from yukon_module.game.notation import parse_position
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import parse_rules
from yukon_module.proofs.certificate import Certificate, RefusalError
from yukon_module.proofs.exhaustion import check_positions
from yukon_module.proofs.nogoods import check_nogoods


def verify(certificate: Certificate) -> Rules:
    """The rules under which its position is lost. It raises RefusalError unless that is proved."""
    try:
        rules = parse_rules(certificate.rules, "its rules")
        position = parse_position(rules, certificate.position)
        number = certificate.deal
        if number is not None and not (0 < number <= MAX_DEAL and deal(rules, number) == position):
            raise RefusalError("its position is not the deal that it names")
        if certificate.nogoods:
            check_nogoods(rules, position, certificate.nogoods)
        if certificate.positions or not certificate.nogoods:
            check_positions(rules, position, certificate.positions)
    except YukonError as error:
        raise RefusalError(str(error).partition(";")[0]) from error
    return rules
