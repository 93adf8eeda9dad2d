package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** One product of cooperative matrices that a device can do. */
@Format("`<` struct(params) `>`")
public abstract class CooperativeMatrixProperties extends DialectAttribute {
  @Property(name = "m_size")
  public abstract int mSize();

  @Property(name = "n_size")
  public abstract int nSize();

  @Property(name = "k_size")
  public abstract int kSize();

  @Property(name = "a_type")
  public abstract Type aType();

  @Property(name = "b_type")
  public abstract Type bType();

  @Property(name = "c_type")
  public abstract Type cType();

  @Property(name = "result_type")
  public abstract Type resultType();

  /** As Khronos's extension states it. */
  @AttributeDef("spirv.coop_matrix_props_khr")
  public abstract static class KhrPropertiesAttr extends CooperativeMatrixProperties {
    @Property(name = "acc_sat", value = As.Bool.class)
    public abstract boolean saturates();

    @Property
    public abstract Scope scope();
  }

  /** As NVIDIA's extension states it. */
  @AttributeDef("spirv.coop_matrix_props_nv")
  public abstract static class NvPropertiesAttr extends CooperativeMatrixProperties {
    @Property
    public abstract Scope scope();
  }
}
