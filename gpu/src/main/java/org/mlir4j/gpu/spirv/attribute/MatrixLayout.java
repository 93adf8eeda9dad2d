/** How a matrix lies in memory. */
@Enumeration(attribute = "spirv.matrixLayout", verbatim = true, width = 32)
public enum MatrixLayout {
ColumnMajor,
RowMajor,
PackedA,
PackedB
}
