package org.mlir4j.ods.cpp;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.DenseStringsAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.IntegerSetAttr;
import org.mlir4j.ir.attribute.OpaqueAttr;
import org.mlir4j.ir.attribute.SparseElementsAttr;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.OpaqueType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.ir.type.UnrankedTensorType;
import org.mlir4j.ir.type.VectorType;

/** The builtin types and attributes, by the names of their C++ classes. */
public final class Classes {
  private static final Map<String, Class<?>> BY_NAME = new HashMap<>();

  static {
    for (Class<?> kind :
        List.of(
            Type.class,
            IntegerType.class,
            IndexType.class,
            FloatType.class,
            ComplexType.class,
            NoneType.class,
            TupleType.class,
            FunctionType.class,
            OpaqueType.class,
            ShapedType.class,
            VectorType.class,
            TensorType.class,
            RankedTensorType.class,
            UnrankedTensorType.class,
            BaseMemRefType.class,
            MemRefType.class,
            UnrankedMemRefType.class,
            Attribute.class,
            TypedAttr.class,
            IntegerAttr.class,
            FloatAttr.class,
            StringAttr.class,
            TypeAttr.class,
            UnitAttr.class,
            ArrayAttr.class,
            DictionaryAttr.class,
            SymbolRefAttr.class,
            AffineMapAttr.class,
            IntegerSetAttr.class,
            DenseArrayAttr.class,
            ElementsAttr.class,
            DenseElementsAttr.class,
            SparseElementsAttr.class,
            StridedLayoutAttr.class,
            DistinctAttr.class,
            OpaqueAttr.class)) {
      BY_NAME.put(kind.getSimpleName(), kind);
    }
    BY_NAME.put("LocationAttr", Location.class);
    BY_NAME.put("DenseStringElementsAttr", DenseStringsAttr.class);
    BY_NAME.put("DenseResourceElementsAttr", DenseResourceAttr.class);
    BY_NAME.put("DenseIntOrFPElementsAttr", DenseElementsAttr.class);
  }

  /**
   * A C++ class that is a Java class, or those of its instances of which a C++ test of {@code
   * $_self} holds.
   */
  public record Match(Class<?> kind, String test) {}

  private Classes() {}

  /** All the Java classes. */
  public static Collection<Class<?>> all() {
    return Collections.unmodifiableCollection(BY_NAME.values());
  }

  /** What a class's name means, if it is builtin. */
  public static @Nullable Match find(String name) {
    Class<?> same = BY_NAME.get(name);
    if (same != null) {
      return new Match(same, "true");
    }
    if (name.startsWith("Dense") && name.endsWith("ArrayAttr")) {
      String element = name.substring("Dense".length(), name.length() - "ArrayAttr".length());
      return new Match(
          DenseArrayAttr.class,
          "$_self.getElementType()."
              + (element.startsWith("F")
                  ? "is" + element + "()"
                  : "isSignlessInteger("
                      + (element.equals("Bool") ? "1" : element.replace("I", ""))
                      + ")"));
    }
    if (floatFormat(name) != null) {
      return new Match(
          FloatType.class, "$_self.is" + name.substring(0, name.length() - "Type".length()) + "()");
    }
    return switch (name) {
      case "BoolAttr" -> new Match(IntegerAttr.class, "$_self.getType().isSignlessInteger(1)");
      case "FlatSymbolRefAttr" -> new Match(SymbolRefAttr.class, "$_self.isFlat()");
      case "DenseIntElementsAttr" ->
          new Match(DenseElementsAttr.class, "$_self.getElementType().isIntOrIndex()");
      case "DenseFPElementsAttr" ->
          new Match(DenseElementsAttr.class, "isa<FloatType>($_self.getElementType())");
      case "FixedVectorType" -> new Match(VectorType.class, "!$_self.isScalable()");
      case "ScalableVectorType" -> new Match(VectorType.class, "$_self.isScalable()");
      default -> null;
    };
  }

  /** The format behind a class such as {@code Float8E5M2Type}. */
  static @Nullable FloatFormat floatFormat(String name) {
    String key = name.replace("FloatTF", "TF").replace("Float", "F");
    for (FloatFormat format : FloatFormat.values()) {
      if (key.equals(format.name() + "Type")) {
        return format;
      }
    }
    return null;
  }
}
