/** How an integer holds the lanes of a dot product. */
@Enumeration(attribute = "spirv.packed_vector_format", verbatim = true, width = 32)
public enum PackedVectorFormat {
@Needs("1.6 SPV_KHR_integer_dot_product") PackedVectorFormat4x8Bit
}
