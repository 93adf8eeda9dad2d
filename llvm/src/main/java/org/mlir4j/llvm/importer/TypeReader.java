package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;

/** Reads types. */
final class TypeReader {
  private final Lexer in;
  private final Unit unit;
  private final Context context;

  TypeReader(Lexer in, Unit unit) {
    this.in = in;
    this.unit = unit;
    context = unit.context;
  }

  Type type() {
    int start = in.offset();
    Type type;
    if (in.atWord()) {
      Word word = in.word("a type");
      type = word.type != null ? word.type : named(word, start);
    } else if (in.peek() == '%') {
      type = unit.types.use(in.name('%'), start);
    } else {
      type = remembered();
    }
    if (in.peek() != 'a' && in.peek() != '(' && in.peek() != '*') {
      return type;
    }
    in.enter();
    type = suffixes(type);
    in.leave();
    return type;
  }

  /** A struct, array or vector. Each short spelling is worked out once. */
  private Type remembered() {
    Word spelling = in.peekBracketed();
    if (spelling != null && spelling.type != null) {
      in.take(spelling);
      return spelling.type;
    }
    in.enter();
    Type type = composite();
    in.leave();
    if (spelling != null) {
      spelling.type = type;
    }
    return type;
  }

  /**
   * Reads the parameters of a function type, and the star of a pointer from before they were
   * opaque.
   */
  private Type suffixes(Type first) {
    Type type = first;
    while (true) {
      if (in.at("addrspace")) {
        type = PointerType.get(context, addressSpace(0));
        in.accept('*');
      } else if (in.accept('*')) {
        type = PointerType.get(context);
      } else if (in.accept('(')) {
        type = function(type);
      } else {
        return type;
      }
    }
  }

  /** Reads {@code addrspace(n)} if it comes next. */
  int addressSpace(int otherwise) {
    if (!in.accept("addrspace")) {
      return otherwise;
    }
    in.expect('(');
    int space = in.count((1 << 24) - 1);
    in.expect(')');
    return space;
  }

  private Type function(Type result) {
    List<Type> parameters = new ArrayList<>();
    while (in.hasItem(parameters.isEmpty(), ')')) {
      if (in.accept("...")) {
        in.expect(')');
        return LlvmFunctionType.get(result, parameters, true);
      }
      parameters.add(type());
    }
    return LlvmFunctionType.get(result, parameters, false);
  }

  private Type named(Word word, int start) {
    if (word.text.equals("target")) {
      return extension();
    }
    Type type =
        switch (word.text) {
          case "ptr" -> PointerType.get(context);
          case "half" -> FloatType.get(context, FloatFormat.F16);
          case "bfloat" -> FloatType.get(context, FloatFormat.BF16);
          case "float" -> context.f32();
          case "double" -> context.f64();
          case "x86_fp80" -> FloatType.get(context, FloatFormat.F80);
          case "fp128" -> FloatType.get(context, FloatFormat.F128);
          case "void", "token", "label", "metadata", "ppc_fp128", "x86_amx" ->
              (Type) context.typeDefinition("llvm." + word.text).get();
          default -> integer(word, start);
        };
    word.type = type;
    return type;
  }

  private Type integer(Word word, int start) {
    int width =
        word.text.length() > 1 && word.text.charAt(0) == 'i'
            ? in.intern(word.text.substring(1)).number
            : -1;
    if (width < 0) {
      throw in.errorAt(start, "expected a type, not '%s'", word);
    }
    if (width == 0 || width > 1 << 23) {
      throw in.errorAt(start, "an integer has from 1 to %s bits", 1 << 23);
    }
    return context.integer(width);
  }

  private Type extension() {
    in.enter();
    in.expect('(');
    String name = in.stringAttr().value();
    List<Type> types = new ArrayList<>();
    List<Long> integers = new ArrayList<>();
    while (in.hasItem(false, ')')) {
      if (in.atDigit()) {
        integers.add(in.integer());
      } else {
        types.add(type());
      }
    }
    in.leave();
    return (Type) context.typeDefinition("llvm.target").of(new Object[] {name, types, integers});
  }

  private Type composite() {
    if (atFields()) {
      boolean packed = in.peek() == '<';
      return StructType.literal(context, fields(), packed);
    }
    if (in.accept('[')) {
      long length = in.integer();
      in.expect("x");
      Type element = type();
      in.expect(']');
      return ArrayType.get(element, length);
    }
    if (!in.accept('<')) {
      throw in.expected("a type");
    }
    BitSet scalable = new BitSet();
    if (in.accept("vscale")) {
      in.expect("x");
      scalable.set(0);
    }
    long[] shape = {in.count(Integer.MAX_VALUE)};
    in.expect("x");
    Type element = type();
    in.expect('>');
    return VectorType.get(element, shape, scalable);
  }

  /** Whether the fields of a struct come next, packed or not. */
  boolean atFields() {
    int start = in.offset();
    in.accept('<');
    boolean found = in.peek() == '{';
    in.moveTo(start);
    return found;
  }

  List<Type> fields() {
    boolean packed = in.accept('<');
    in.expect('{');
    List<Type> fields = new ArrayList<>();
    while (in.hasItem(fields.isEmpty(), '}')) {
      fields.add(type());
    }
    if (packed) {
      in.expect('>');
    }
    return fields;
  }
}
