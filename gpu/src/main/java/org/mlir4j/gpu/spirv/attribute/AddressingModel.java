/** What pointers are. */
@Enumeration(attribute = "spirv.addressing_model", verbatim = true, width = 32)
public enum AddressingModel {
Logical,
@Needs("Addresses") Physical32,
@Needs("Addresses") Physical64,
@Case(5348) @Needs("+PhysicalStorageBufferAddresses") PhysicalStorageBuffer64
}
