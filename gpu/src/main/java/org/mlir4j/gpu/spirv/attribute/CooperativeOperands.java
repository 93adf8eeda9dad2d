/** How a product of cooperative matrices treats integers. */
@Enumeration(attribute = "spirv.cooperative_matrix_operands_khr", verbatim = true, width = 32, flags = true, none = "None", separator = "|")
public enum CooperativeOperands {
ASigned,
BSigned,
CSigned,
ResultSigned,
AccSat
}
