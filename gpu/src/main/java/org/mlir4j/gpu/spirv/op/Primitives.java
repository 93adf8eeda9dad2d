package org.mlir4j.gpu.spirv.op;

import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Instructions by which geometry, task and mesh shaders put out their work. */
public final class Primitives {
  private Primitives() {}

  /** Adds the outputs to the primitive as a vertex. */
  @Format("attr-dict")
  @Op("spirv.EmitVertex")
  @Opcode(218)
  @Needs("Geometry")
  public abstract static class EmitVertexOp extends SpirvOp {}

  /** Starts the next primitive. */
  @Format("attr-dict")
  @Op("spirv.EndPrimitive")
  @Opcode(219)
  @Needs("Geometry")
  public abstract static class EndPrimitiveOp extends SpirvOp {}

  /** Belongs to mesh shading. */
  @Needs("1.4 +MeshShadingEXT")
  @Format("operands attr-dict `:` type(operands)")
  public abstract static class Mesh extends SpirvOp {}

  /** Ends a task, and launches workgroups. */
  @Op("spirv.EXT.EmitMeshTasks")
  @Opcode(5294)
  public abstract static class EXTEmitMeshTasksOp extends Mesh implements Terminator {
    @Operand(Takes.Unsigned32.class)
    public abstract Value countX();

    @Operand(Takes.Unsigned32.class)
    public abstract Value countY();

    @Operand(Takes.Unsigned32.class)
    public abstract Value countZ();

    @Operand(Takes.Pointer.class)
    public abstract @Nullable Value payload();

    @Override
    protected void verifySelf() {
      Value payload = payload();
      if (payload != null
          && SpirvPointerType.of(payload).storageClass()
              != StorageClass.TASK_PAYLOAD_WORKGROUP_EXT) {
        throw error("its payload must be in TaskPayloadWorkgroupEXT");
      }
    }
  }

  /** Says how large the mesh is. */
  @Op("spirv.EXT.SetMeshOutputs")
  @Opcode(5295)
  public abstract static class EXTSetMeshOutputsOp extends Mesh {
    @Operand(Takes.Unsigned32.class)
    public abstract Value vertexCount();

    @Operand(Takes.Unsigned32.class)
    public abstract Value primitiveCount();
  }
}
