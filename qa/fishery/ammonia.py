"""Un-ionised ammonia from total ammonia nitrogen."""

NH3_PER_N = 17.031 / 14.007


def unionised_share(ph: float, celsius: float) -> float:
    """1 / (1 + 10^(pKa - pH)), with pKa = 0.09018 + 2729.92 / T in kelvin.

    It is for fresh water. In sea water the share is somewhat lower, so this errs on the safe side.
    """
    return float(1 / (1 + 10 ** (0.09018 + 2729.92 / (celsius + 273.15) - ph)))
