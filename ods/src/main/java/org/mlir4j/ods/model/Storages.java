package org.mlir4j.ods.model;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ods.cpp.Classes;
import org.mlir4j.ods.cpp.CppReader;
import org.mlir4j.ods.cpp.Term;
import org.mlir4j.ods.tablegen.Dag;
import org.mlir4j.ods.tablegen.Def;

/** Decides how an op's attributes, and C++ values, are kept. */
final class Storages {
  private static final Storage BOOL =
      new Storage.Plain("boolean", "new As.Bool()", false, "", new As.Bool());
  private static final Storage TEXT =
      new Storage.Plain("String", "new As.Text()", true, "", new As.Text());
  private static final Storage I32 =
      new Storage.Plain("int", "new As.I32()", true, "i32", new As.I32());
  private static final Storage I64 =
      new Storage.Plain("long", "new As.I64()", true, "i64", new As.I64());
  private final ModelReader reader;
  private final Map<Def, Stored> attributes = new HashMap<>();

  record Stored(Storage storage, Constraint constraint) {}

  Storages(ModelReader reader) {
    this.reader = reader;
  }

  /** For a record of class {@code Attr}. */
  Stored ofAttribute(Def def) {
    Stored known = attributes.get(def);
    if (known == null) {
      Storage storage = storage(def);
      String implied = "isa<" + CppReader.plainName(def.text("storageType")) + ">($_self)";
      String cpp = def.has("predicate") ? reader.constraints.text(def.def("predicate")) : "true";
      if (storage instanceof Storage.Plain plain && plain.kind() instanceof As.IntegerOf) {
        implied +=
            " && "
                + (plain.valueType().equals("index")
                    ? "isa<IndexType>($_self.getType())"
                    : "$_self.getType().isSignlessInteger(" + plain.valueType().substring(1) + ")");
      }
      boolean saysAll = storage instanceof Storage.Enumerated && !isConfined(def);
      known =
          new Stored(
              storage,
              reader.constraints.ofAttribute(
                  def,
                  saysAll ? "true" : cpp,
                  storage == Storage.ANY || saysAll ? "true" : implied));
      attributes.put(def, known);
    }
    return known;
  }

  private static boolean isConfined(Def def) {
    return def.isA("ConfinedAttr") || (def.has("baseAttr") && isConfined(def.def("baseAttr")));
  }

  private Storage storage(Def def) {
    Def base = def;
    while (base.has("baseAttr") && !base.isA("EnumInfo")) {
      base = base.def("baseAttr");
    }
    if (base.isA("EnumInfo")) {
      return new Storage.Enumerated(reader.enumeration(base));
    }
    String name = CppReader.plainName(def.text("storageType"));
    ParametricModel definition = reader.definition(name, def.text("cppNamespace"));
    if (definition != null) {
      return hasSelfType(definition.def) ? Storage.ANY : new Storage.Defined(definition);
    }
    if (base.name().equals("SymbolNameAttr")) {
      return new Storage.Plain("String", "new As.SymbolName()", false, "", new As.SymbolName());
    }
    Term type = def.has("valueType") ? reader.constraints.builder(def.def("valueType")) : null;
    String valueType = type == null ? "none" : String.valueOf(type.valueFor(reader.context));
    return switch (name) {
      case "UnitAttr" -> Storage.FLAG;
      case "BoolAttr" -> BOOL;
      case "FlatSymbolRefAttr" ->
          new Storage.Plain("SymbolRefAttr", "new As.FlatSymbol()", false, "", new As.FlatSymbol());
      case "AffineMapAttr" ->
          new Storage.Plain("AffineMap", "new As.MapValue()", true, "", new As.MapValue());
      case "TypeAttr" -> Storage.ofClass(Type.class);
      case "StringAttr" -> TEXT;
      case "IntegerAttr", "FloatAttr" ->
          type == null ? builtin(name) : number(name, type, valueType);
      default -> builtin(name);
    };
  }

  static boolean hasSelfType(Def definition) {
    for (Dag.Argument argument : definition.dag("parameters").arguments()) {
      if (argument.value() instanceof Def def && def.isA("AttributeSelfTypeParameter")) {
        return true;
      }
    }
    return definition.defs("traits").stream()
        .anyMatch(trait -> trait.text("cppInterfaceName").equals("TypedAttr"));
  }

  private static Storage number(String className, Term type, String valueType) {
    return switch (valueType) {
      case "i32" -> I32;
      case "i64" -> I64;
      case "index" -> new Storage.Plain("long", "new As.Index()", false, valueType, new As.Index());
      default ->
          className.equals("FloatAttr")
              ? typed(FloatAttr.class, type.java(), valueType)
              : typed(IntegerAttr.class, type.java(), valueType);
    };
  }

  private static <A extends Attribute> Storage typed(Class<A> kind, String java, String valueType) {
    return new Storage.Plain(
        kind.getSimpleName(),
        "new As.Typed<>(" + kind.getSimpleName() + ".class, context -> " + java + ")",
        false,
        valueType,
        new As.Typed<>(kind, new TypeByName(valueType)));
  }

  /** A type that is parsed once. */
  private static final class TypeByName implements Function<Context, Type> {
    private final String text;
    private @Nullable Type last;

    TypeByName(String text) {
      this.text = text;
    }

    @Override
    public Type apply(Context context) {
      Type type = last;
      if (type == null || type.context() != context) {
        type = context.parseType(text);
        last = type;
      }
      return type;
    }
  }

  private static Storage builtin(String className) {
    Classes.Match match = Classes.find(className);
    return switch (className) {
      case "DenseI32ArrayAttr" ->
          new Storage.Plain("int[]", "new As.I32Array()", true, "i32", new As.I32Array());
      case "DenseI64ArrayAttr" ->
          new Storage.Plain("long[]", "new As.I64Array()", true, "i64", new As.I64Array());
      case "DenseBoolArrayAttr" -> integerArray(1);
      case "DenseI8ArrayAttr" -> integerArray(Byte.SIZE);
      case "DenseI16ArrayAttr" -> integerArray(Short.SIZE);
      default ->
          match == null
                  || !match.test().equals("true")
                  || match.kind().isInterface()
                  || match.kind() == Attribute.class
              ? Storage.ANY
              : Storage.ofClass(match.kind());
    };
  }

  private static Storage integerArray(int width) {
    return new Storage.Plain(
        "DenseArrayAttr",
        "new As.IntegerArray(" + width + ")",
        false,
        "i" + width,
        new As.IntegerArray(width));
  }

  /**
   * For a parameter or a {@code Prop} of a C++ type, which is in plain form. Null if its syntax is
   * not known.
   */
  @Nullable Storage ofCpp(String type, String namespace) {
    int open = type.indexOf('<');
    if (open > 0 && type.endsWith(">")) {
      Storage inner =
          ofCpp(type.substring(open + 1, type.length() - 1).replaceFirst(",\\d+$", ""), namespace);
      return inner == null
          ? null
          : switch (type.substring(0, open)) {
            case "optional" -> inner;
            case "ArrayRef", "SmallVector", "vector" -> new Storage.Listed(inner);
            default -> null;
          };
    }
    return switch (type) {
      case "bool" -> BOOL;
      case "int", "int8_t", "int16_t", "int32_t" -> I32;
      case "int64_t", "long", "ssize_t" -> I64;
      case "unsigned", "unsignedint", "uint8_t", "uint16_t", "uint32_t" ->
          new Storage.Plain("long", "new As.U32()", false, "ui32", new As.U32());
      case "uint64_t", "size_t" ->
          new Storage.Plain("long", "new As.U64()", false, "ui64", new As.U64());
      case "float" -> typed(FloatAttr.class, "context.f32()", "f32");
      case "double", "APFloat" -> typed(FloatAttr.class, "context.f64()", "f64");
      case "StringRef", "string" -> TEXT;
      default -> named(type, namespace);
    };
  }

  private @Nullable Storage named(String type, String namespace) {
    ParametricModel definition = reader.definition(type, namespace);
    if (definition != null) {
      return hasSelfType(definition.def) ? Storage.ANY : new Storage.Defined(definition);
    }
    Classes.Match match = Classes.find(type);
    if (match != null) {
      return type.startsWith("Dense") && type.endsWith("ArrayAttr")
          ? new Storage.Plain(
              "DenseArrayAttr",
              "AttributeKind.of(DenseArrayAttr.class, null)",
              true,
              "",
              AttributeKind.of(DenseArrayAttr.class, null))
          : Storage.ofClass(match.kind());
    }
    EnumModel enumeration = reader.enumeration(type, namespace);
    if (enumeration != null) {
      return new Storage.Enumerated(enumeration);
    }
    return type.contains("Attr") || type.endsWith("Loc") || type.equals("Location")
        ? Storage.ANY
        : type.endsWith("Type") || type.endsWith("TypeInterface")
            ? Storage.ofClass(Type.class)
            : null;
  }
}
