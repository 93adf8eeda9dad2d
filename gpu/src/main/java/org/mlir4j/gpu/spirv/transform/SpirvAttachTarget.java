package org.mlir4j.gpu.spirv.transform;

import java.util.List;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.ClientApi;
import org.mlir4j.gpu.spirv.attribute.DeviceType;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.Extension;
import org.mlir4j.gpu.spirv.attribute.ResourceLimitsAttr;
import org.mlir4j.gpu.spirv.attribute.TargetEnvAttr;
import org.mlir4j.gpu.spirv.attribute.Vendor;
import org.mlir4j.gpu.spirv.attribute.VerCapExtAttr;
import org.mlir4j.gpu.spirv.attribute.Version;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Adds a SPIR-V target to each gpu.module. */
@PassDef("spirv-attach-target")
public record SpirvAttachTarget(
    @Option("A regular expression for the names of the modules") String module,
    @Option(value = "The version of SPIR-V", byDefault = "v1.0") String ver,
    @Option("The capabilities") List<String> caps,
    @Option("The extensions") List<String> exts,
    @Option(value = "The API", name = "client_api", byDefault = "Unknown") String clientApi,
    @Option(value = "The device's maker", byDefault = "Unknown") String vendor,
    @Option(value = "The kind of device", name = "device_type", byDefault = "Unknown")
        String deviceType,
    @Option(value = "The device's number", name = "device_id", byDefault = "0") long deviceId)
    implements Pass {
  @Override
  public void run(Operation root, PassContext pass) {
    Context context = root.context();
    VerCapExtAttr triple =
        Spirv.verCapExtAttr(
            context,
            Enumerants.named(Version.class, ver),
            caps.stream().map(name -> Enumerants.named(Capability.class, name)).toList(),
            exts.stream().map(name -> Enumerants.named(Extension.class, name)).toList());
    TargetEnvAttr target =
        Spirv.targetEnvAttr(
            context,
            triple,
            ResourceLimitsAttr.minimal(context),
            Enumerants.named(ClientApi.class, clientApi),
            Enumerants.named(Vendor.class, vendor),
            Enumerants.named(DeviceType.class, deviceType),
            deviceId);
    GPUModuleOp.attachTarget(root, module, target);
  }
}
