/** What a float instruction may assume. */
@Enumeration(attribute = "spirv.fastmath_mode", verbatim = true, width = 32, flags = true, none = "None", separator = "|")
public enum FPFastMathMode {
NotNaN,
NotInf,
NSZ,
AllowRecip,
Fast,
@Case(65536) @Needs("FPFastMathModeINTEL") AllowContractFastINTEL,
@Needs("FPFastMathModeINTEL") AllowReassocINTEL
}
