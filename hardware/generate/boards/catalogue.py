"""The product that is fitted for each part of the circuit. Prices are estimates."""

from dataclasses import dataclass

from hardware.generate.boards import packages
from hardware.generate.boards.packages import Package
from hardware.generate.netlist import Kind, Part


@dataclass(frozen=True)
class Product:
    """Something to order by its maker's number."""

    maker: str
    number: str
    description: str
    package: Package
    euros: float


_BY_LABEL = {
    "BAT46W": Product("Vishay", "BAT46W-E3-08", "Schottky diode, 100 V", packages.SOD_123, 0.15),
    "ESD5Z3.3": Product("onsemi", "ESD5Z3.3T1G", "ESD suppressor, 3.3 V", packages.SOD_523, 0.1),
    "SMF58A": Product("Littelfuse", "SMF58A", "Suppressor, 58 V", packages.SMF, 0.25),
    "BC817": Product("onsemi", "BC817-40LT1G", "NPN transistor", packages.SOT_23, 0.1),
    "74LVC07A": Product(
        "Texas Instruments", "SN74LVC07ADR", "Six open-drain buffers", packages.SOIC_14, 0.4
    ),
    "10 µF": Product("Samsung", "CL21A106KAYNNNE", "10 uF, 25 V, X5R", packages.C_0805, 0.1),
    "0.1 µF": Product("Samsung", "CL21B104KBCNNNC", "100 nF, 50 V, X7R", packages.C_0805, 0.05),
    "magnetic": Product(
        "Same Sky (CUI)", "CEM-1203(42)", "Magnetic buzzer, passive", packages.BUZZER, 1
    ),
    "power": Product("C&K", "PTS645VL39-2 LFS", "Push button, angled", packages.PUSH_BUTTON, 0.3),
}
_HEADERS = {
    3: Product("Wurth", "61300311121", "Pin header, 1 x 3", packages.PINS_3, 0.15),
    7: Product("Wurth", "61300711121", "Pin header, 1 x 7", packages.PINS_7, 0.35),
    40: Product("Sullins", "PPPC202LFBN-RC", "Socket, 2 x 20, below", packages.PI_SOCKET, 2),
}
_SEAT_SOCKET = Product(
    "Amphenol", "54602-908LF", "RJ45 socket, without magnetics", packages.RJ45, 0.7
)
_LEAD_SOCKET = Product("JST", "B2B-XH-A(LF)(SN)", "XH socket, 2 contacts", packages.XH_2, 0.12)


def product(part: Part) -> Product:
    if part.label in _BY_LABEL:
        return _BY_LABEL[part.label]
    match part.kind:
        case Kind.RESISTOR:
            return _resistor(part.value)
        case Kind.HEADER:
            return _HEADERS[len(part.nets)]
        case Kind.SOCKET:
            return _SEAT_SOCKET
        case Kind.SWITCH | Kind.LED:
            return _LEAD_SOCKET
    raise ValueError(f"boards/catalogue.py has no product for {part.ref}, {part.label}")


def pad_numbers(part: Part) -> list[str]:
    """The pad for each of a part's nets. A diode's pad 1 is its cathode."""
    if part.kind in (Kind.DIODE, Kind.SUPPRESSOR):
        return ["2", "1"]
    if part.kind is Kind.TRANSISTOR:
        return ["3", "1", "2"]
    return [str(number) for number in range(1, len(part.nets) + 1)]


def ohms_code(ohms: float) -> str:
    """A value as part numbers write it: 470R, 10K."""
    return f"{ohms / 1000:g}K" if ohms >= 1000 else f"{ohms:g}R"


def _resistor(ohms: float) -> Product:
    # The buzzer's 33 ohm takes more power than the small size can.
    package = packages.R_1206 if ohms <= 33 else packages.R_0805
    number = f"RC{package.name[2:]}FR-07{ohms_code(ohms)}L"
    return Product("Yageo", number, f"Resistor, {ohms:g} ohm, 1%", package, 0.02)
