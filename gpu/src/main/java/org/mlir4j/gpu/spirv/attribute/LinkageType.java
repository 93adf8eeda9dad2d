/** Whether a symbol is given to other modules or taken from one. */
@Enumeration(attribute = "spirv.linkage_type", verbatim = true, width = 32)
public enum LinkageType {
@Needs("Linkage") Export,
@Needs("Linkage") Import,
@Needs("SPV_KHR_linkonce_odr Linkage") LinkOnceODR
}
