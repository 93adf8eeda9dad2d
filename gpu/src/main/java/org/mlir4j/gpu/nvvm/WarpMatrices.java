package org.mlir4j.gpu.nvvm;

import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.gpu.nvvm.Fragment.Role;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Products of matrices that a warp holds in an order of the hardware's choice. */
public final class WarpMatrices {
  private WarpMatrices() {}

  /** An op for products of one shape. */
  public abstract static class WmmaOp extends NvvmOp {
    @Property
    public abstract int m();

    @Property
    public abstract int n();

    @Property
    public abstract int k();

    final Fragment fragment(Role role, MmaType type) {
      Fragment fragment = new Fragment(m(), n(), k(), role, type);
      require(
          fragment.exists(),
          "no product of the shape %s has a matrix %s of %s",
          fragment.geometry(),
          role,
          word(type));
      return fragment;
    }

    @Override
    public int oldestChip() {
      return k() == 16 ? 75 : 80;
    }
  }

  /** Moves a matrix whose rows, or columns, are a stride apart. */
  public abstract static class TransferOp extends WmmaOp {
    @Operand(PointerType.class)
    public abstract Value address();

    @Property
    public abstract MmaLayout layout();

    @Property
    public abstract MmaType eltype();

    @Override
    protected void verifySelf() {
      require(
          List.of(0, 1, 3).contains(spaceOf(address())),
          "it needs a pointer in address space 0, 1 or 3");
    }

    final String intrinsicName(String action, Fragment fragment) {
      return "wmma."
          + fragment.geometry()
          + "."
          + action
          + "."
          + word(layout())
          + ".stride."
          + word(eltype())
          + ".p"
          + spaceOf(address());
    }

    final String instruction(String action, Fragment fragment) {
      int space = spaceOf(address());
      return "wmma."
          + action
          + ".sync.aligned."
          + word(layout())
          + "."
          + fragment.geometry()
          + when(space == 1, ".global")
          + when(space == 3, ".shared")
          + "."
          + word(eltype());
    }
  }

  /** Loads a matrix. */
  @Op("nvvm.wmma.load")
  @Format("$address `,` $stride attr-dict `:` functional-type($address, $result)")
  public abstract static class WMMALoadOp extends TransferOp {
    @Operand(Is.I32.class)
    public abstract Value stride();

    @Property
    public abstract Role frag();

    @Result
    public abstract Value result();

    private Fragment fragment() {
      return fragment(frag(), eltype());
    }

    @Override
    protected void verifySelf() {
      super.verifySelf();
      require(
          result().type() == fragment().packed(context()),
          "its result must be %s",
          fragment().packed(context()));
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(intrinsicName("load." + word(frag()), fragment()));
    }

    @Override
    public String ptx() {
      int count = fragment().registers(context()).size();
      return instruction("load." + word(frag()), fragment())
          + " "
          + lists(0, count)
          + ", [$"
          + count
          + "], $"
          + (count + 1)
          + ";";
    }
  }

  /** Stores the result of a product. */
  @Op("nvvm.wmma.store")
  @Format(
      "$address `,` $stride `,` $values attr-dict `:` qualified(type($address)) `,` type($values)")
  public abstract static class WMMAStoreOp extends TransferOp {
    @Operand
    public abstract OperandRange values();

    @Operand(Is.I32.class)
    public abstract Value stride();

    private Fragment fragment() {
      return fragment(Role.C, eltype());
    }

    @Override
    protected void verifySelf() {
      super.verifySelf();
      requireRegisters("the matrix", Value.typesOf(values()), fragment().registers(context()));
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(intrinsicName("store.d", fragment()));
    }

    @Override
    public String ptx() {
      return instruction("store.d", fragment())
          + " [$0], "
          + lists(1, values().size())
          + ", $"
          + (values().size() + 1)
          + ";";
    }
  }

  /** A * B + C, from the registers of all three. The second type is that of C. */
  @Op("nvvm.wmma.mma")
  @Format("$values attr-dict `:` functional-type($values, $result)")
  public abstract static class WMMAMmaOp extends WmmaOp {
    @Property
    public abstract MmaLayout layoutA();

    @Property
    public abstract MmaLayout layoutB();

    @Property
    public abstract MmaType eltypeA();

    @Property
    public abstract MmaType eltypeB();

    @Operand
    public abstract OperandRange values();

    @Result(StructType.class)
    public abstract Value result();

    private List<Type> registers(Role role) {
      return fragment(role, role == Role.C ? eltypeB() : eltypeA()).registers(context());
    }

    @Override
    protected void verifySelf() {
      require(
          eltypeA().sumsIn(eltypeB()),
          "products of %s cannot be summed in %s",
          word(eltypeA()),
          word(eltypeB()));
      requireRegisters(
          "its operands",
          Value.typesOf(values()),
          Stream.of(Role.values()).flatMap(role -> registers(role).stream()).toList());
      requireRegisters("its result", ((StructType) result().type()).fields(), registers(Role.C));
    }

    private String geometry() {
      return fragment(Role.C, eltypeB()).geometry();
    }

    private String layouts() {
      return "." + word(layoutA()) + "." + word(layoutB());
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(
          "wmma."
              + geometry()
              + ".mma"
              + layouts()
              + MmaType.signature(eltypeA(), eltypeA(), eltypeB(), eltypeB()));
    }

    @Override
    public String ptx() {
      String sum = "." + word(eltypeB());
      int sums = registers(Role.C).size();
      return "wmma.mma.sync.aligned"
          + layouts()
          + "."
          + geometry()
          + sum
          + when(eltypeA() != MmaType.F16, ("." + word(eltypeA())).repeat(2))
          + sum
          + " "
          + lists(0, sums, registers(Role.A).size(), registers(Role.B).size(), sums)
          + ";";
    }
  }
}
