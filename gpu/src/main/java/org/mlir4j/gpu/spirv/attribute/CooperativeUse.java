/** The place of a cooperative matrix in a product. */
@Enumeration(attribute = "spirv.coop_matrix_use_khr", verbatim = true, width = 32)
public enum CooperativeUse {
MatrixA,
MatrixB,
MatrixAcc
}
