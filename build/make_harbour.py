"""Draws Patrol's harbours, ships, refits, prizes, waters and paces: python build/make_harbour.py

The other smooth packs see them in their own colours. Run make_icebreaker.py afterwards.
"""

from harbour import ports, ships, things, waters

if __name__ == "__main__":
    for name in things.NAMES:
        getattr(thing := things.Thing(), name)()
        thing.save("classic", name)
    for name in ships.NAMES:
        ships.drawn(name).save("classic", f"ship_{name}")
    for name in waters.VIEWS:
        waters.view_of(name).save("classic", f"waters_{name}")
    for name in ("pace_calm", "pace_normal", "pace_gale"):
        getattr(view := waters.View(240), name)()
        view.save("classic", name)
    for seed, hour in enumerate((ports.DUSK, ports.DAY, ports.NIGHT)):
        ports.Port(hour, seed).harbour().save("classic", "port" + f".{seed + 1}" * bool(seed))
    ports.Port(ports.HOME).homecoming().save("classic", "homecoming")
    for name in ("port", "homecoming"):
        ports.Port(ports.NIGHT).plain().save("high-contrast", name)
