/** Who makes a target. */
@Enumeration(attribute = "spirv.vendor", verbatim = true, width = 32)
public enum Vendor {
AMD,
Apple,
ARM,
Broadcom,
Imagination,
Intel,
NVIDIA,
Qualcomm,
SwiftShader,
@Case(0xFFFFFFFFL) Unknown
}
