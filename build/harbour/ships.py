"""The four ships from the side. Each is 644 by 326, and floats at the same line as the title's."""

import re

from make_fittings import ASSETS

from .pen import BLUE, BRASS, CREAM, GOLD, GREEN, INK, IRON, ORANGE, RED, SKY, STEEL, WHITE, Pen

_HOUSE = "#d9dcee"


class Portrait(Pen):
    line = 3

    def __init__(self):
        super().__init__(644, 326)

    def ports(self, left, right, y, step, radius=4.5):
        for x in range(left, right, step):
            self.disc(x, y, radius, GOLD, stroke=INK, stroke_width=2)

    def bridge(self, x, y, width):
        self.shape(f"M{x} {y}h{width}l-4 15H{x}Z", GOLD)
        self.stroke("".join(f"M{n} {y}v15" for n in range(x + 15, x + width - 8, 15)), INK, 2.5)

    def funnel(self, x, foot, top, width, rake, tint, band):
        self.shape(
            f"M{x} {foot}L{x - rake} {top}h{width}L{x + width} {foot}Z", self.lit(tint, top, 0)
        )
        lean = rake * 14 / (foot - top)
        self.shape(f"M{x - rake} {top}h{width}l{lean:.1f} 14h{-width}Z", INK)
        self.fill(
            f"M{x - rake + 2 * lean + 1.5:.1f} {top + 26}h{width - 3}l{lean:.1f} 13h{3 - width}Z",
            band,
        )

    def dress(self, start, end):
        (x, y), (across, down) = start, (end[0] - start[0], end[1] - start[1])
        self.stroke(f"M{x} {y}l{across} {down}", INK, 1.3)
        count = abs(across) // 21
        for n in range(1, count):
            at = f"M{x + across * n / count:.1f} {y + down * n / count:.1f}"
            self.fill(f"{at}l13 {13 * down / across:.1f}l-9 11Z", (RED, GOLD, WHITE, BLUE)[n % 4])

    def ensign(self, x, y):
        self.stroke(f"M{x} {y}v50", INK, 4)
        self.shape(f"M{x} {y}q-10-5-18 0t-18-1l3 10l-3 11q10 5 18 1t18 0Z", RED)

    def gun(self, x, y, length, tint, way=1):
        self.rod(f"M{x} {y - 18}l{way * length} -12", STEEL, 5)
        self.shape(f"M{x - 26} {y}l5-28h38l12 14v14Z", self.lit(tint, y - 30, y + 10))

    def sweeper(self):
        """She is the ship of the title."""
        drawn = (ASSETS / "sprites" / "title_ship.svg").read_text()
        self.lines += re.sub(r"</?svg[^>]*>", "", drawn).split("\n")[1:-2]

    def corvette(self):
        with self.at(330, 284):
            self.dress((22, -236), (300, -72))
            self.ensign(-288, -78)
            self.stroke("M52-120L20-240M8-204H52M18-178H60M-160-56L-174-140", INK, 4.5)
            self.funnel(-48, -62, -140, 40, 24, CREAM, GREEN)
            self.funnel(-116, -62, -128, 38, 20, CREAM, GREEN)
            self.shape("M-180-28L-170-66H110L140-34Z", self.lit(_HOUSE, -66, 20))
            self.shape("M14-66L20-124H84L116-66Z", self.lit(_HOUSE, -124, -20))
            self.stroke("M12-125H90M-176-67H116", INK, 5)
            self.bridge(30, -114, 62)
            self.ports(-150, 110, -50, 28)
            self.gun(186, -42, 62, _HOUSE)
            self.gun(-226, -28, 56, _HOUSE, -1)
            self.shape("M-300-30H0Q190-36 310-66Q262-14 226 34H-280Z", self.lit("#2fb5a8", -70, 30))
            self.fill("M40-31L76-33L40-7H4ZM96-35L112-36L74-7H58ZM-150-29H-110L-140-7H-180Z", WHITE)
            self.shape("M-293-6H258L226 34H-280Z", RED)
            self.stroke("M176-16V-38M190-39L177-27L191-17M202-40H218L208-18", WHITE, 3.4)

    def ironclad(self):
        with self.at(330, 284):
            self.dress((56, -246), (270, -66))
            self.ensign(-280, -98)
            self.stroke("M56-130V-250M32-222H80", INK, 6)
            self.box(38, -204, 36, 20, IRON)
            for x in (-108, -34):
                self.funnel(x, -90, -196, 54, 0, BRASS, RED)
            self.box(26, -150, 74, 56, "#8593bd", 6)
            self.bridge(38, -138, 58)
            self.shape("M-160-44L-130-104H116L146-44Z", self.lit("#7684b0", -104, -20))
            for x in range(-112, 110, 48):
                self.box(x, -86, 24, 20, INK)
                self.ball(x + 12, -76, 5, STEEL, False)
            for x, way in ((186, 1), (-204, -1)):
                self.rod(f"M{x} -78l{way * 84} -12", STEEL, 11)
                self.shape(
                    f"M{x - 42} -46v-26q4-28 42-28t42 28v26Z", self.lit("#8593bd", -100, -30)
                )
            self.shape(
                "M-288-48H268Q264-6 304 14L290 34H-264Q-292 0-288-48Z", self.lit(IRON, -60, 30)
            )
            self.stroke("M-284-42H264", GOLD, 4)
            self.stroke("".join(f"M{x}-38V-8" for x in range(-230, 250, 58)), INK, 2)
            self.stroke("M-274-31H258M-272-15H262", STEEL, 3.4, stroke_dasharray=".1 14.400")
            self.shape("M-282-6H262L268 34H-264Z", RED)
            self.shape("M250-14H278L310 10L290 34H250Q262 10 250-14Z", self.lit(BRASS, -14, 34))

    def surveyor(self):
        with self.at(330, 284):
            self.dress((84, -264), (296, -88))
            self.rod("M-226-44L-262-140L-296-128", ORANGE, 7)
            self.stroke("M-294-126V-92", INK, 2)
            self.ball(-294, -78, 14, GOLD)
            self.stroke("M84-170V-268M62-238H106M68-214H100M-150-90V-140M-16-130V-170", INK, 5)
            self.ball(-16, -192, 30, WHITE)
            self.stroke("M-44-198Q-16-184 12-198M-16-222Q-30-192-16-162", STEEL, 1.6)
            with self.at(-152, -152, 1, -32):
                self.stroke("M-26-14L0-48L26-14", INK, 2.5)
                self.shape("M-46-14H46Q36 18 0 18T-46-14Z", self.lit(WHITE, -14, 40))
                self.ball(0, -48, 4, RED, False)
            self.funnel(-96, -90, -160, 38, 6, BLUE, WHITE)
            self.box(-190, -92, 360, 54, WHITE)
            self.box(-46, -132, 196, 41, WHITE)
            self.box(40, -172, 100, 41, WHITE)
            self.stroke("M-196-93H176M-52-133H156M34-173H148", INK, 5)
            self.bridge(52, -162, 86)
            self.stroke(
                "M-30-112H140M-170-70H160", SKY, 12, stroke_dasharray="16 10", stroke_linecap="butt"
            )
            self.shape(
                "M-292-44H60Q200-52 302-82Q280-24 250 34H-264Q-290 0-292-44Z",
                self.lit(WHITE, -80, 70),
            )
            self.fill("M150-53L190-59L160-7H120Z", ORANGE)
            self.fill("M198-60L210-62L179-7H168Z", BLUE)
            self.ports(-250, 110, -25, 36, 3.8)
            self.shape("M-283-6H269L250 34H-264Z", BLUE)


NAMES = ("sweeper", "corvette", "ironclad", "surveyor")


def drawn(name):
    portrait = Portrait()
    getattr(portrait, name)()
    return portrait
