/** What kind of device a target is. */
@Enumeration(attribute = "spirv.device_type", verbatim = true, width = 32)
public enum DeviceType {
CPU,
DiscreteGPU,
IntegratedGPU,
Other,
@Case(0xFFFFFFFFL) Unknown
}
