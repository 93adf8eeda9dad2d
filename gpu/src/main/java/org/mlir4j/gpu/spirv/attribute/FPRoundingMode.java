/** How a conversion rounds: to even, to zero, up or down. */
@Enumeration(attribute = "spirv.fp_rounding_mode", verbatim = true, width = 32)
public enum FPRoundingMode {
RTE,
RTZ,
RTP,
RTN
}
