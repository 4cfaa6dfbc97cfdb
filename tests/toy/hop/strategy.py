from waterbug.core.strategy import GameKind, Strategy


class HopStrategy(Strategy):
    kind = GameKind.IMPARTIAL
