/** The device and the API that a module is made for. */
@AttributeDef("spirv.target_env") public abstract class TargetEnvAttr extends DialectAttribute {
/** The name under which an op has it. */
public static final String NAME = "spirv.target_env";
@Property public abstract VerCapExtAttr triple();
@Property public abstract ResourceLimitsAttr limits();
@Property public abstract ClientApi clientApi();
@Property public abstract Vendor vendor();
@Property public abstract DeviceType deviceType();
@Property public abstract @Nullable Long deviceId();
/** A target of which nothing else is known. */
public static TargetEnvAttr of(VerCapExtAttr triple, ResourceLimitsAttr limits) { return Spirv.targetEnvAttr(triple.context(), triple, limits, ClientApi.Unknown, Vendor.Unknown, DeviceType.Unknown, null); }
@Parse static TargetEnvAttr parse(Parser in) {
 in.expect('<');
 if (!(in.attribute() instanceof VerCapExtAttr triple)) { throw in.error("a target starts with a #spirv.vce"); }
 in.expect(',');
 ClientApi api = ClientApi.Unknown;
 if (in.accept("api")) { in.expect('='); api = Enumerants.parse(in, ClientApi.class); in.expect(','); }
 Vendor vendor = Vendor.Unknown; DeviceType device = DeviceType.Unknown; Long id = null;
 if (in.atKeyword()) {
  vendor = Enumerants.parse(in, Vendor.class);
  if (in.accept(':')) { device = Enumerants.parse(in, DeviceType.class); if (in.accept(':')) { id = in.integer(in.context().i32()).unsignedLongValue(); } }
  in.expect(','); }
 if (!(in.attribute() instanceof ResourceLimitsAttr limits)) { throw in.error("a target ends with a #spirv.resource_limits"); }
 in.expect('>');
 return Spirv.targetEnvAttr(in.context(), triple, limits, api, vendor, device, id); }
@Override public void printSyntax(Printer out) {
 triple().printSyntax(out.print("<#spirv.vce"));
 if (clientApi() != ClientApi.Unknown) { out.print(", api=").print(clientApi().name()); }
 if (vendor() != Vendor.Unknown) {
  out.print(", ").print(vendor().name());
  if (deviceType() != DeviceType.Unknown) { out.print(':').print(deviceType().name()).print(deviceId() == null ? "" : ":" + deviceId()); } }
 out.print(", ").print(limits()).print('>'); }
}
