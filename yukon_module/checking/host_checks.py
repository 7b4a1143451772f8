"""Checks of the host itself."""

from yukon_module.checking.catalogue import SUMMARIES
from yukon_module.checking.report import Check, Finding
from yukon_module.errors import MachineError, YukonError
from yukon_module.host.checkout import Host
from yukon_module.host.pin import pin_status


def check_pin(host: Host) -> Check:
    """Only a warning: a fork or a later version may well keep the contract."""
    status = pin_status(host)
    doubts = [] if status.state == "identical" else [f"The host {status.summary}"]
    findings = [Finding(doubt, is_warning=True) for doubt in doubts]
    return Check("pin", status.summary, findings, [{"state": status.state}])


def check_recordings(host: Host) -> Check:
    # Imported here, or every command would wait for Playwright to load.
    from yukon_module.host.recordings import replay_in_chromium, replay_in_node
    from yukon_module.tools.chromium import open_chromium

    try:
        replay, obstacle = replay_in_node(host), ""
    except MachineError as error:
        return Check("recordings", SUMMARIES["recordings"], could_not_run=error.cause)
    try:
        with open_chromium() as browser:
            replay += replay_in_chromium(host, browser)
    except YukonError as error:
        obstacle = str(error)
    findings = [Finding(mismatch.summary) for mismatch in replay.mismatches]
    summary = f"{SUMMARIES['recordings']} ({replay.lines} lines)"
    return Check("recordings", summary, findings, could_not_run=obstacle)
