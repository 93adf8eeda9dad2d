package org.mlir4j.fortran.codegen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.type.BoxCharType;
import org.mlir4j.fortran.type.BoxProcType;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.FirVectorType;
import org.mlir4j.fortran.type.LogicalType;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.StructType;

/**
 * Decides how the arguments and the result of a function cross a call, under the System V
 * convention for x86-64.
 *
 * @param storage the sizes of types
 * @param characters whether strings are split into an address and a length
 * @param complexes whether complex numbers follow C's rules
 * @param structs whether derived types do
 */
record SystemV(Layouts storage, boolean characters, boolean complexes, boolean structs) {
  private static final int INTEGER_REGISTERS = 6;
  private static final int VECTOR_REGISTERS = 8;
  private static final int WORD = 8;

  /** How a function's arguments go, and its result if it has one. */
  record Plan(FunctionType original, List<Passing> arguments, @Nullable Passing result) {
    boolean returnsInMemory() {
      return result != null && result.way() == Passing.Way.MEMORY;
    }

    FunctionType signature() {
      List<Type> inputs =
          new ArrayList<>(result != null && returnsInMemory() ? result.parameters() : List.of());
      arguments.forEach(argument -> inputs.addAll(argument.parameters()));
      arguments.stream()
          .filter(argument -> argument.way() == Passing.Way.WITH_LENGTH)
          .forEach(_ -> inputs.add(original.context().i64()));
      return FunctionType.get(
          original.context(),
          inputs,
          result == null
              ? original.results()
              : returnsInMemory() ? List.of() : List.of(result.carrier()));
    }
  }

  private enum Register {
    NONE,
    VECTOR,
    INTEGER,
    MEMORY
  }

  /** How many registers of each sort are still free. */
  private record Free(int integers, int vectors) {
    Free after(Passing passing) {
      int integersLeft = integers;
      int vectorsLeft = vectors;
      for (Type part :
          passing.way() == Passing.Way.MEMORY ? List.<Type>of() : passing.parameters()) {
        if (part instanceof FloatType || part instanceof FirVectorType) {
          vectorsLeft--;
        } else {
          integersLeft -= part.isSignlessInteger(2 * Long.SIZE) ? 2 : 1;
        }
      }
      return new Free(integersLeft, vectorsLeft);
    }

    /** Whether there are enough of each sort that an argument needs. */
    boolean suffice(Passing passing) {
      Free left = after(passing);
      return left.integers >= Math.min(0, integers) && left.vectors >= Math.min(0, vectors);
    }
  }

  /** Whether a value of a type may go otherwise than as it is. */
  static boolean concerns(Type type) {
    return type instanceof BoxCharType
        || type instanceof ComplexType
        || type instanceof RecordType
        || type instanceof TupleType;
  }

  /** The plan for a function, or null if all goes as it is. */
  @Nullable Plan plan(FunctionType type) {
    Passing result = type.results().size() == 1 ? result(type.results().getFirst()) : null;
    boolean takesAddress = result != null && result.way() == Passing.Way.MEMORY;
    Free free = new Free(INTEGER_REGISTERS - (takesAddress ? 1 : 0), VECTOR_REGISTERS);
    List<Passing> arguments = new ArrayList<>();
    for (Type input : type.inputs()) {
      Passing passing = argument(input);
      boolean staysTogether =
          passing.way() == Passing.Way.PAIR
              || (input instanceof RecordType && passing.way() == Passing.Way.COERCED);
      if (staysTogether && !free.suffice(passing)) {
        passing = inMemory(input);
      }
      free = free.after(passing);
      arguments.add(passing);
    }
    Plan plan = new Plan(type, arguments, result);
    return plan.signature() == type ? null : plan;
  }

  private Passing inMemory(Type type) {
    return new Passing(
        Passing.Way.MEMORY,
        type,
        type instanceof ComplexType complex
            ? pair(complex.elementType(), complex.elementType())
            : type,
        Math.max(WORD, storage.layout().alignment(storage.of(type))));
  }

  private static Type pair(Type first, Type second) {
    return TupleType.get(first.context(), List.of(first, second));
  }

  private static Passing coerced(Type type, Type carrier) {
    return new Passing(Passing.Way.COERCED, type, carrier, 0);
  }

  private Passing argument(Type type) {
    if (characters && type instanceof BoxCharType string) {
      return new Passing(Passing.Way.WITH_LENGTH, type, ReferenceType.get(string.characters()), 0);
    }
    if (characters
        && type instanceof TupleType tuple
        && tuple.members().size() == 2
        && FirTypes.isInteger(tuple.members().get(1))
        && (tuple.members().getFirst() instanceof FunctionType
            || tuple.members().getFirst() instanceof BoxProcType)) {
      return new Passing(Passing.Way.WITH_LENGTH, type, tuple.members().getFirst(), 0);
    }
    if (complexes
        && type instanceof ComplexType complex
        && complex.elementType() instanceof FloatType part) {
      return part.bitWidth() > Long.SIZE
          ? inMemory(type)
          : part.bitWidth() == Long.SIZE
              ? new Passing(Passing.Way.PAIR, type, pair(part, part), 0)
              : coerced(type, Fir.firVectorType(type.context(), 2, part));
    }
    return structs && type instanceof RecordType record
        ? struct(record, false)
        : Passing.asIs(type);
  }

  private @Nullable Passing result(Type type) {
    if (complexes
        && type instanceof ComplexType complex
        && complex.elementType() instanceof FloatType part) {
      return complexResult(type, part);
    }
    return structs && type instanceof RecordType record ? struct(record, true) : null;
  }

  private Passing complexResult(Type type, FloatType part) {
    return part.bitWidth() == 2 * Long.SIZE
        ? inMemory(type)
        : coerced(
            type,
            part.bitWidth() < Long.SIZE
                ? Fir.firVectorType(type.context(), 2, part)
                : pair(part, part));
  }

  private Passing struct(RecordType type, boolean isResult) {
    if (FirTypes.hasDynamicSize(type)
        || type.fields().isEmpty()
        || storage.size(storage.of(type)) > 2 * WORD) {
      return inMemory(type);
    }
    Type only = type.fields().size() == 1 ? type.fields().getFirst().type() : null;
    if (only instanceof FloatType && only.bitWidth() == 80) {
      return isResult ? coerced(type, only) : inMemory(type);
    }
    if (only instanceof FloatType
        || only instanceof IntegerType
        || only instanceof LogicalType
        || (only instanceof CharacterType string && string.length() == 1)) {
      return coerced(type, only);
    }
    if (isResult
        && only instanceof ComplexType complex
        && complex.elementType() instanceof FloatType part) {
      return complexResult(type, part);
    }
    Register[] words = {Register.NONE, Register.NONE};
    long end = classify(storage.of(type), 0, words);
    if (words[0] == Register.MEMORY || words[1] == Register.MEMORY) {
      return inMemory(type);
    }
    Context context = type.context();
    return coerced(
        type,
        end <= WORD
            ? carrier(context, words[0], end)
            : pair(carrier(context, words[0], WORD), carrier(context, words[1], end - WORD)));
  }

  /**
   * Notes which registers the scalars in a value at an offset need, and returns where the last
   * ends.
   */
  private long classify(Type lowered, long offset, Register[] words) {
    DataLayout layout = storage.layout();
    long end = offset;
    if (lowered instanceof StructType struct) {
      for (int i = 0; i < struct.fields().size(); i++) {
        end = classify(struct.fields().get(i), offset + layout.offset(struct, i), words);
      }
    } else if (lowered instanceof ArrayType array) {
      long stride = storage.size(array.elementType());
      for (int i = 0; stride > 0 && i < array.length(); i++) {
        end = classify(array.elementType(), offset + i * stride, words);
      }
    } else {
      end += storage.size(lowered);
      Register needed =
          end - offset > WORD || offset % layout.alignment(lowered) != 0
              ? Register.MEMORY
              : lowered instanceof FloatType ? Register.VECTOR : Register.INTEGER;
      int word = (int) (offset / WORD);
      words[word] = needed.compareTo(words[word]) > 0 ? needed : words[word];
    }
    return end;
  }

  private static Type carrier(Context context, Register register, long bytes) {
    int bits = bytes > 4 ? 64 : bytes > 2 ? 32 : bytes > 1 ? 16 : 8;
    if (register != Register.VECTOR) {
      return context.integer(bits);
    }
    return FloatType.get(
        context, bits == 64 ? FloatFormat.F64 : bits == 32 ? FloatFormat.F32 : FloatFormat.F16);
  }
}
