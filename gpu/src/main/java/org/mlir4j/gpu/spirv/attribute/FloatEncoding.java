/** A float format other than IEEE 754's. */
@Enumeration(attribute = "spirv.f_p_encoding", verbatim = true, width = 32)
public enum FloatEncoding {
@Needs("BFloat16TypeKHR") BFloat16KHR
}
