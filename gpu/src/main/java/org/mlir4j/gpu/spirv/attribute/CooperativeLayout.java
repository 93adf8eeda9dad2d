/** How a cooperative matrix lies in memory. */
@Enumeration(attribute = "spirv.coop_matrix_layout_khr", verbatim = true, width = 32)
public enum CooperativeLayout {
RowMajor,
ColumnMajor
}
