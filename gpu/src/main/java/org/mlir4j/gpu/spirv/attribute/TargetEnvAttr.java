package org.mlir4j.gpu.spirv.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** The device and the API that a module is made for. */
@AttributeDef("spirv.target_env")
public abstract class TargetEnvAttr extends DialectAttribute {
  /** The name under which an op has it. */
  public static final String NAME = "spirv.target_env";

  @Property
  public abstract VerCapExtAttr triple();

  @Property
  public abstract ResourceLimitsAttr limits();

  @Property
  public abstract ClientApi clientApi();

  @Property
  public abstract Vendor vendor();

  @Property
  public abstract DeviceType deviceType();

  @Property
  public abstract @Nullable Long deviceId();

  /** A target of which nothing else is known. */
  public static TargetEnvAttr of(VerCapExtAttr triple, ResourceLimitsAttr limits) {
    return Spirv.targetEnvAttr(
        triple.context(),
        triple,
        limits,
        ClientApi.UNKNOWN,
        Vendor.UNKNOWN,
        DeviceType.UNKNOWN,
        null);
  }

  @Parse
  static TargetEnvAttr parse(Parser in) {
    in.expect('<');
    if (!(in.attribute() instanceof VerCapExtAttr triple)) {
      throw in.error("a target starts with a #spirv.vce");
    }
    in.expect(',');
    ClientApi api = ClientApi.UNKNOWN;
    if (in.accept("api")) {
      in.expect('=');
      api = Enumerants.parse(in, ClientApi.class);
      in.expect(',');
    }
    Vendor vendor = Vendor.UNKNOWN;
    DeviceType device = DeviceType.UNKNOWN;
    Long id = null;
    if (in.atKeyword()) {
      vendor = Enumerants.parse(in, Vendor.class);
      if (in.accept(':')) {
        device = Enumerants.parse(in, DeviceType.class);
        if (in.accept(':')) {
          id = in.integer(in.context().i32()).unsignedLongValue();
        }
      }
      in.expect(',');
    }
    if (!(in.attribute() instanceof ResourceLimitsAttr limits)) {
      throw in.error("a target ends with a #spirv.resource_limits");
    }
    in.expect('>');
    return Spirv.targetEnvAttr(in.context(), triple, limits, api, vendor, device, id);
  }

  @Override
  public void printSyntax(Printer out) {
    triple().printSyntax(out.print("<#spirv.vce"));
    if (clientApi() != ClientApi.UNKNOWN) {
      out.print(", api=").print(clientApi().toString());
    }
    if (vendor() != Vendor.UNKNOWN) {
      out.print(", ").print(vendor().toString());
      if (deviceType() != DeviceType.UNKNOWN) {
        out.print(':')
            .print(deviceType().toString())
            .print(deviceId() == null ? "" : ":" + deviceId());
      }
    }
    out.print(", ").print(limits()).print('>');
  }
}
