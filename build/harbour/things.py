"""The refits and the prizes, each a thing on a square of 96."""

from make_fittings import mix

from .pen import (
    BLUE,
    BRASS,
    CREAM,
    GOLD,
    GREEN,
    INK,
    IRON,
    ORANGE,
    RED,
    ROPE,
    SKY,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
    Pen,
    polar,
)  # fmt: skip


class Thing(Pen):
    def __init__(self):
        super().__init__(96, 96)

    def dial(self, x, y, radius, rim, needle):
        self.ball(x, y, radius, rim)
        self.ball(x, y, 0.76 * radius, CREAM, False)
        self.stroke(self.spokes(x, y, 0.58 * radius, 0.68 * radius, range(-120, 121, 30)), INK, 1.4)
        self.stroke(self.spokes(x, y, -0.14 * radius, 0.6 * radius, [needle]), RED, 3.2)
        self.disc(x, y, 3.2, INK)

    def sea(self, y):
        waves = f"M8 {y}q5 6 13 0q7 7 14 0q7 7 14 0q7 7 14 0q7 7 13 0q6 6 12 0"
        self.shape(f"{waves}Q84 {y + 15} 48 {y + 15}T8 {y}Z", self.lit(BLUE, y, y + 22))
        self.stroke(waves, WHITE, 2, transform="translate(0 2.5)")

    def refit_hydrophone(self):
        self.rod("M20 54V44a28 30 0 0 1 56 0V54", BRASS, 5)
        self.rod("M31 21Q48 8 65 21", RED, 9)
        self.stroke("M72 76Q76 92 56 88T34 90", INK, 3)
        for cup, pad in ((8, 22), (72, 63)):
            self.box(cup, 48, 16, 26, BRASS, 7)
            self.box(pad, 43, 11, 36, RED, 5)
        self.stroke("M39 58v6M45 50v22M51 54v14M57 59v4", SKY, 3.2)

    def refit_searchlight(self):
        self.fill("M52 22L82 2Q98 22 94 50L62 54Z", "#fff0a0", opacity=0.7)
        self.box(16, 80, 44, 9, IRON)
        self.box(33, 62, 10, 19, STEEL)
        with self.at(38, 44, 1, -18):
            self.shape("M20-21H-10Q-28-18-28 0T-10 21H20Z", self.lit(RED, -21, 21))
            self.stroke("M-12-14H10", WHITE, 2.2, opacity=0.7)
            self.oval(20, 0, 10, 23, BRASS)
            self.oval(22, 0, 6, 17, "#fffbd8")
        self.rod("M38 46V64", BRASS, 5)
        self.ball(38, 46, 5, GOLD)

    def refit_chain(self):
        self.stroke("M8 40Q14 22 32 14M88 58Q82 76 64 84", ORANGE, 3.5)
        self.chain("M30 62Q60 66 66 32")
        for x, y in ((26, 68), (69, 27)):
            self.ball(x, y, 19, "#7686b8")
            self.stroke(f"M{x - 17} {y + 4}q17 11 34 0", BRASS, 3.4)

    def refit_trigger(self):
        self.rod("M70 74Q92 78 84 58T86 36", GOLD, 1.6)
        self.star(86, 32, 10, GOLD, 6, 0.4)
        self.rod("M44 46V16", STEEL, 4)
        self.box(22, 8, 44, 10, WOOD, 5)
        self.box(18, 46, 52, 42, RED, 4)
        self.box(15, 41, 58, 9, BRASS)
        self.bolt(44, 69, 0.68)

    def refit_danlayer(self):
        for x, y, tint in ((19, 66, GOLD), (71, 66, GREEN), (45, 62, RED)):
            self.pennant(x, y, 38 + 14 * (tint == RED), tint)
            self.shape(f"M{x - 11} {y + 12}l5-22h12l5 22Z", self.lit(RED, y - 10, y + 20))
            self.shape(f"M{x - 9} {y + 3}l1.500-7h15l1.500 7Z", CREAM)
        self.box(5, 75, 84, 11, WOOD)
        self.dots(INK, 1.5, (12, 80.5), (47, 80.5), (82, 80.5))

    def refit_dredger(self):
        self.chain("M48 4V26")
        self.rod("M48 26L20 50M48 26L76 50", STEEL, 3.5)
        self.shape("M46 44L10 50Q8 78 36 88L34 79L41 78L38 70L45 68Z", self.lit(ORANGE, 44, 90))
        self.shape("M50 44L86 50Q88 78 60 88L62 79L55 78L58 70L51 68Z", self.lit(ORANGE, 44, 90))
        self.stroke("M17 56Q18 68 26 76M79 56Q78 68 70 76", GOLD, 2.6)
        self.ball(48, 25, 7, RED)
        self.ball(48, 47, 6, STEEL)
        self.dots(ROPE, 2.2, (48, 78), (45, 86), (52, 90))

    def refit_ram(self):
        self.star(76, 56, 20, ORANGE, 8, 0.5)
        self.star(76, 56, 13, GOLD, 8, 0.5)
        self.shape("M8 28Q36 28 58 14L48 48V76H8Z", self.lit(STEEL, 10, 90))
        self.shape("M8 60H48V76H8Z", RED)
        self.shape("M36 42H52L88 58L52 76H36Q44 59 36 42Z", self.lit(BRASS, 42, 76))
        self.stroke("M46 52L74 57M46 66L72 60", INK, 1.8)
        self.ball(20, 43, 4, GOLD)
        self.ball(34, 37, 4, GOLD)

    def refit_gambler(self):
        with self.at(63, 34, 1, 20):
            self.box(-21, -21, 42, 42, CREAM, 8)
            self.dots(INK, 3.8, (-10, -10), (0, 0), (10, 10), (10, -10), (-10, 10))
        with self.at(34, 61, 1, -16):
            self.box(-23, -23, 46, 46, RED, 8)
            self.dots(WHITE, 4, *((x, y) for x in (-10, 10) for y in (-12, 0, 12)))
        self.coin(76, 78, 10)

    def refit_rod(self):
        self.glow(40, 34, 28, SKY)
        self.box(20, 80, 40, 9, IRON)
        self.rod("M40 80V34", ORANGE, 4)
        for y in (55, 63, 71):
            self.oval(40, y, 11, 3.6, SKY)
        self.ball(40, 38, 8, BRASS)
        with self.at(64, 26, 1.15, 38):
            self.bolt(0, 0, 1)
        self.stroke(self.spokes(40, 36, 15, 23, (-110, -70, -30)), WHITE, 2.6)

    def refit_grapnel(self):
        self.rope("M60 18Q88 2 86 30T84 74")
        with self.at(44, 48, 1, 24):
            self.rod("M0-24V30M0 28Q-26 40-27 10M0 28Q26 40 27 10", STEEL, 5)
            self.shape("M-27-2L-19 15H-35ZM27-2L35 15H19Z", RED)
            self.shape("M0 6L7 22H-7Z", RED)
            self.disc(0, -32, 7, "none", stroke=INK, stroke_width=8)
            self.disc(0, -32, 7, "none", stroke=GOLD, stroke_width=3.6)

    def refit_spotter(self):
        with self.at(48, 48, 1, -12):
            self.rod("M-8 10L-12 26M16 8L18 26", STEEL, 1.6)
            self.shape("M-28 25H36Q32 35 20 35H-8Z", self.lit(CREAM, 25, 42))
            self.shape("M-42-22H-33L-24-4H-38Z", RED)
            self.shape("M-40-6L6-12H28Q37-10 37 0T26 11H0Z", self.lit(GOLD, -12, 16))
            self.shape("M2-12L8-21H19L26-12Z", SKY)
            self.box(-12, -27, 42, 7, RED, 3.5)
            self.box(-6, 2, 28, 6, RED, 3)
            self.ball(-18, -2, 3.5, BLUE, False)
            self.oval(40, 0, 2.6, 19, WHITE)

    def refit_workshop(self):
        self.box(22, 78, 52, 11, WOOD)
        anvil = "M5 44H86V54Q62 54 62 66L70 78H28L36 66Q36 58 28 58Q10 56 5 44Z"
        self.shape(anvil, self.lit("#6f82b8", 44, 80))
        self.box(28, 37, 28, 7, ORANGE, 3)
        self.rod("M52 22L86 12", WOOD, 4)
        with self.at(48, 21, 1, -16):
            self.box(-8, -13, 16, 26, STEEL)
        self.stroke(self.spokes(38, 38, 14, 25, (-75, -48, -22)), GOLD, 3)

    def refit_carpenter(self):
        with self.at(48, 48, 1, -42):
            teeth = "l-3 5l-3-5.500" * 10
            self.shape(f"M-18-8H44V7L42 14{teeth}Z", self.lit(STEEL, -8, 24))
            self.box(-42, -11, 27, 24, RED, 8)
            self.oval(-29, 1, 4, 6, INK)
        with self.at(48, 48, 1, -45):
            self.box(-4, -20, 8, 64, ROPE, 4)
            self.box(-19, -40, 38, 22, WOOD, 5)
            self.stroke("M-12-38V-20M12-38V-20", GOLD, 3)

    def refit_slipstream(self):
        self.stroke(
            "M8 50A40 40 0 0 1 24 17M88 46A40 40 0 0 0 70 15M30 88A40 40 0 0 0 66 87", SKY, 3.4
        )
        for turn in (0, 120, 240):
            with self.at(48, 51, 1, turn):
                self.shape("M-4-4Q-24-26-10-39Q4-48 14-35Q18-22 5-4Z", self.lit(BRASS, -44, 0))
                self.stroke("M-8-32Q-3-38 4-36", WHITE, 2.2, opacity=0.8)
        self.ball(48, 51, 10, RED)

    def refit_sextant(self):
        self.rod("M48 16L20 72M48 16L76 72M32 50H64", BRASS, 4)
        self.rod("M14 69Q48 96 82 69", GOLD, 8)
        self.stroke("M14 69Q48 96 82 69", INK, 4, stroke_dasharray="1 4", stroke_linecap="butt")
        self.rod("M48 16L57 86", RED, 3.4)
        self.ball(48, 15, 8, SKY)
        self.box(40, 31, 36, 10, BLUE)
        self.box(72, 28, 15, 16, BRASS)
        self.box(16, 27, 10, 17, SKY)

    def refit_supercharger(self):
        self.box(10, 76, 76, 12, ORANGE, 3)
        self.box(39, 66, 18, 24, BRASS)
        self.dial(46, 38, 32, RED, 80)
        self.stroke("M58 22A20 20 0 0 1 63 48", RED, 5, stroke_linecap="butt")
        for x, y, radius in ((82, 66, 5), (86, 55, 6.5)):
            self.disc(x, y, radius, WHITE)

    def refit_plating(self):
        for x, y, tint in ((8, 10, IRON), (17, 19, BLUE), (26, 28, STEEL)):
            self.box(x, y, 60, 58, tint, 6)
        self.fill("M28 66L64 30H76L28 78Z", WHITE, opacity=0.35)
        for place in ((34, 36), (78, 36), (34, 78), (78, 78)):
            self.ball(*place, 2.8, GOLD, False)
        self.shape("M56 41L69 45Q70 66 56 74Q42 66 43 45Z", self.lit(RED, 40, 80))

    def refit_fender(self):
        self.rope("M6 12Q48 22 90 12")
        self.rope("M30 16V34M66 16V30")
        for x, y, tint in ((66, 28, BLUE), (30, 34, ORANGE)):
            self.box(x - 15, y, 30, 56, CREAM, 14)
            self.shape(f"M{x - 15} {y + 19}h30v18h-30Z", tint)
            self.stroke(f"M{x - 8} {y + 10}V{y + 44}", WHITE, 2.6, opacity=0.7)

    def refit_paravanes(self):
        self.stroke("M92 6L56 38", ROPE, 2.6)
        with self.at(46, 46, 1, -18):
            self.shape("M-42-16H-33L-22 0L-33 16H-42L-37 0Z", RED)
            self.shape("M-36 0Q0-18 28-12Q42-8 42 0T28 12Q0 18-36 0Z", self.lit(ORANGE, -14, 16))
            self.stroke("M22-11V11", CREAM, 5, stroke_linecap="butt")
            self.shape("M-2-2H14L4 26H-8Z", self.lit(STEEL, 0, 30))
        self.mine(74, 76, 11, IRON)

    def refit_anchor(self):
        self.rope("M58 16Q86 16 76 40T88 70")
        with self.at(46, 50, 1, 12):
            self.rod("M0-28V34M-28 14Q-22 36 0 36T28 14", "#6f9cf0", 6.5)
            self.shape("M-33 2L-17 16L-35 22ZM33 2L35 22L17 16Z", SKY)
            self.box(-19, -22, 38, 8, WOOD, 4)
            self.disc(0, -35, 6, "none", stroke=INK, stroke_width=8)
            self.disc(0, -35, 6, "none", stroke=GOLD, stroke_width=3.6)

    def refit_array(self):
        self.box(10, 10, 76, 78, IRON, 10)
        self.ball(48, 44, 30, BRASS)
        self.ball(48, 44, 24, "#0c5c48", False)
        self.fill("M48 44V21A23 23 0 0 1 68 33Z", "#5cf7b8", opacity=0.7)
        for radius in (8, 16):
            self.disc(48, 44, radius, "none", stroke="#5cf7b8", stroke_width=1.3)
        self.dots(GOLD, 2.8, (37, 52), (58, 55))
        self.ball(21, 78, 4, RED, False)
        self.ball(75, 78, 4, GREEN, False)

    def refit_crane(self):
        self.stroke("M14 44L72 10V50", INK, 2.2)
        self.rod("M26 66L72 11", GOLD, 7)
        self.stroke("M26 66L72 11", INK, 6, stroke_dasharray="1.500 6", stroke_linecap="butt")
        self.box(6, 78, 42, 10, IRON, 5)
        self.box(9, 46, 30, 32, RED, 4)
        self.box(21, 52, 13, 12, SKY)
        self.ball(72, 12, 5, STEEL)
        self.stroke("M60 56L72 44L84 56", INK, 2)
        self.crate(57, 55, 30)

    def refit_flywheel(self):
        self.stroke("M6 36A44 44 0 0 1 32 7M90 60A44 44 0 0 1 64 89", GOLD, 3.4)
        self.rod(self.spokes(48, 48, 4, 30, range(15, 375, 60)), GOLD, 4)
        self.disc(48, 48, 31, "none", stroke=INK, stroke_width=15)
        self.disc(48, 48, 31, "none", stroke=self.lit(GREEN, 12, 84), stroke_width=10)
        self.stroke("M20 36A31 31 0 0 1 38 19", WHITE, 2.4, opacity=0.8)
        self.ball(48, 48, 9, RED)

    def refit_barometer(self):
        self.shape("M48 3L59 12V28H37V12Z", self.lit(WOOD, 0, 40))
        self.stroke("M48 12V22", CREAM, 4)
        self.ball(48, 57, 35, WOOD)
        self.dial(48, 57, 29, GOLD, 40)
        self.star(57, 68, 7, ORANGE, 8, 0.6)
        self.cloud(39, 71, 0.36, BLUE)

    def refit_stormsail(self):
        self.rod("M28 6V84", WOOD, 3.5)
        self.shape("M32 10Q84 30 84 68Q56 60 32 70Q44 42 32 10Z", self.lit(ORANGE, 10, 90))
        self.fill("M39 38Q56 34 72 38L79 50Q58 45 38 52Z", CREAM)
        self.rod("M26 73H84", WOOD, 3)
        self.stroke("M4 28H18M8 40H21M3 52H17", SKY, 3.2)
        self.sea(78)

    def refit_turbines(self):
        self.box(20, 78, 56, 11, IRON)
        self.box(56, 9, 32, 20, ORANGE)
        self.ball(46, 44, 36, BLUE)
        self.ball(46, 44, 28, INK, False)
        for turn in range(0, 360, 40):
            with self.at(46, 44, 1, turn):
                self.fill("M-2-6Q-8-18 0-26L11-23Q2-17 3-6Z", mix(STEEL, WHITE, 0.4))
        self.ball(46, 44, 8, GOLD)

    def refit_salvo(self):
        for x, y, turn, tint in ((24, 54, -14, BLUE), (72, 54, 14, GREEN), (48, 50, 0, RED)):
            with self.at(x, y, 1, turn):
                self.shape("M-11-12Q-11-32 0-43Q11-32 11-12Z", self.lit(tint, -44, 0))
                self.box(-11, -12, 22, 42, BRASS, 1)
                self.box(-13, 28, 26, 6, GOLD, 1)
                self.stroke("M-5-6V22", WHITE, 2.4, opacity=0.7)

    def refit_drydock(self):
        self.shape("M4 44H14V58H20V78H76V58H82V44H92V89H4Z", self.lit(ROPE, 44, 100))
        self.rod("M48 24V6M16 60L28 54M80 60L68 54", WOOD, 2.4)
        self.box(34, 19, 28, 20, CREAM)
        self.stroke("M40 27H57", BLUE, 4, stroke_dasharray="1 6")
        self.shape("M22 36L48 32L74 36Q72 68 48 78Q24 68 22 36Z", self.lit(STEEL, 30, 80))
        self.shape("M28 58H68Q61 73 48 78Q35 73 28 58Z", RED)
        self.stroke("M48 33V77", INK, 2)
        self.rod("M78 10V28M69 19H87", GREEN, 5)

    def refit_stores(self):
        self.crate(28, 12, 38, GREEN)
        self.crate(7, 50, 38)
        self.shape("M54 48H84Q94 68 84 88H54Q44 68 54 48Z", self.lit(RED, 46, 96))
        self.stroke("M51 58H87M51 78H87", GOLD, 3.4, stroke_linecap="butt")

    def refit_bounty(self):
        for x, count in ((24, 5), (48, 9), (72, 6)):
            for n in range(count):
                self.box(x - 13 + n * 7 % 3, 76 - 7.5 * n, 26, 8, GOLD, 3)
        self.coin(60, 77, 13)
        self.star(80, 20, 10, WHITE)

    def prize_purse(self):
        self.shape("M36 32L28 10Q38 16 46 8Q54 16 64 10L56 32Z", self.lit(VIOLET, 6, 50))
        self.shape("M36 32Q8 54 14 74Q18 88 46 88T78 74Q84 54 56 32Z", self.lit(VIOLET, 30, 96))
        self.rope("M34 32H58")
        self.coin(44, 62, 14)
        self.coin(78, 80, 10)

    def prize_chest(self):
        self.glow(48, 42, 42, GOLD)
        self.shape("M14 46L18 18Q48 4 78 18L82 46Z", self.lit("#8a3a2a", 0, 60))
        for x, y in ((26, 46), (70, 46), (38, 40), (58, 40), (48, 34)):
            self.coin(x, y, 9)
        self.box(10, 48, 76, 39, WOOD, 3)
        for x in (17, 70):
            self.box(x, 48, 9, 39, GOLD, 0.5)
        self.box(40, 54, 16, 17, GOLD, 3)
        self.disc(48, 62, 2.8, INK)

    def prize_repairs(self):
        self.shape("M48 6L84 17Q86 70 48 90Q10 70 12 17Z", self.lit(RED, 0, 100))
        self.rod("M48 28V62M31 45H65", WHITE, 10)

    def prize_supplies(self):
        self.crate(28, 10, 40, BLUE)
        self.crate(7, 49, 40)
        self.crate(49, 49, 40, GREEN)

    def prize_refit(self):
        cog = [polar(48, 48, 42 if n % 4 < 2 else 32, n * 11.25) for n in range(32)]
        self.shape("M" + "L".join(f"{x} {y}" for x, y in cog) + "Z", self.lit(BRASS, 4, 96))
        self.ball(48, 48, 22, BLUE)
        self.rod("M48 37V59M37 48H59", WHITE, 5)


NAMES = [name for name in vars(Thing) if name.startswith(("refit_", "prize_"))]
