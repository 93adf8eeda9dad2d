package org.mlir4j.fortran.type;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.TupleType;

/** The sets of types that operands and results of FIR ops are drawn from. */
public final class Holds {
  private Holds() {}

  /** An integer of any sort. */
  public static final class Integral extends TypeConstraint {
    public Integral() {
      super("an integer");
    }

    @Override
    public boolean accepts(Type type) {
      return FirTypes.isInteger(type.elementOrSelf());
    }
  }

  /** A step towards a part of a value. */
  public static final class Coordinate extends TypeConstraint {
    public Coordinate() {
      super("an integer, a field or a length parameter");
    }

    @Override
    public boolean accepts(Type type) {
      return FirTypes.isInteger(type) || type instanceof FieldType || type instanceof LenType;
    }
  }

  /** A truth value. */
  public static final class Truth extends TypeConstraint {
    public Truth() {
      super("i1 or a logical");
    }

    @Override
    public boolean accepts(Type type) {
      return type.elementOrSelf().isSignlessInteger(1) || type instanceof LogicalType;
    }
  }

  /** A complex number of floats. */
  public static final class ComplexNumber extends TypeConstraint {
    public ComplexNumber() {
      super("a complex number of floats");
    }

    @Override
    public boolean accepts(Type type) {
      return FirTypes.isComplex(type);
    }
  }

  /** A value with parts. */
  public static final class Composite extends TypeConstraint {
    public Composite() {
      super("a value with parts");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof RecordType
          || type instanceof SequenceType
          || type instanceof TupleType
          || type instanceof CharacterType
          || type instanceof FirVectorType
          || FirTypes.isComplex(type);
    }
  }

  /** The address of data. */
  public static final class Address extends TypeConstraint {
    public Address() {
      super("an address");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof AddressType;
    }
  }

  /** The address of data or of a procedure. */
  public static final class CodeOrData extends TypeConstraint {
    public CodeOrData() {
      super("an address or a function");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof AddressType || type instanceof FunctionType;
    }
  }

  /** A descriptor. */
  public static final class Descriptor extends TypeConstraint {
    public Descriptor() {
      super("!fir.box or !fir.class");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof BaseBoxType;
    }
  }

  /** The descriptor of an array. */
  public static final class ArrayDescriptor extends TypeConstraint {
    public ArrayDescriptor() {
      super("the descriptor of an array");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof BaseBoxType box && box.contents() instanceof SequenceType;
    }
  }

  /** A descriptor, or where one is. */
  public static final class DescriptorOrItsAddress extends TypeConstraint {
    public DescriptorOrItsAddress() {
      super("a descriptor or its address");
    }

    @Override
    public boolean accepts(Type type) {
      return FirTypes.pointeeOrSelf(type) instanceof BaseBoxType;
    }
  }

  /** A descriptor, a string with its length, or a procedure with its host. */
  public static final class Boxed extends TypeConstraint {
    public Boxed() {
      super("a box of some sort");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof BaseBoxType
          || type instanceof BoxCharType
          || type instanceof BoxProcType;
    }
  }

  /** The address or the descriptor of a variable. */
  public static final class Variable extends TypeConstraint {
    public Variable() {
      super("an address or a descriptor");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof BaseBoxType
          || (type instanceof AddressType && !(type instanceof LlvmPointerType));
    }
  }

  /** What can be passed for an optional argument. */
  public static final class Dummy extends TypeConstraint {
    public Dummy() {
      super("an address, a function or a box");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof AddressType
          || type instanceof BaseBoxType
          || type instanceof BoxCharType
          || type instanceof BoxProcType
          || type instanceof FunctionType;
    }
  }

  /** The address of a part of a value. */
  public static final class PartAddress extends TypeConstraint {
    public PartAddress() {
      super("!fir.ref or !fir.llvm_ptr");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof ReferenceType || type instanceof LlvmPointerType;
    }
  }

  /** Extents, perhaps with lower bounds. */
  public static final class Extents extends TypeConstraint {
    public Extents() {
      super("!fir.shape or !fir.shapeshift");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof ShapeType || type instanceof ShapeShiftType;
    }
  }

  /** Extents, lower bounds, or both. */
  public static final class Bounds extends TypeConstraint {
    public Bounds() {
      super("!fir.shape, !fir.shift or !fir.shapeshift");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof DimensionsType && !(type instanceof SliceType);
    }
  }
}
