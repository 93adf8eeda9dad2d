package org.mlir4j.ods.irdl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Spelling;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.DenseStringsAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.IntegerSetAttr;
import org.mlir4j.ir.attribute.OpaqueAttr;
import org.mlir4j.ir.attribute.SparseElementsAttr;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.definition.Catalog;
import org.mlir4j.ir.location.CallSiteLocation;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.ir.location.NameLocation;
import org.mlir4j.ir.location.UnknownLocation;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.OpaqueType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.ir.type.UnrankedTensorType;
import org.mlir4j.ir.type.VectorType;

/** The types and attributes that {@code irdl.base} can name. Each name starts with its sigil. */
final class Bases {
  private final Map<String, Predicate<Uniqued>> known = new HashMap<>();

  Bases(List<Definition.Parameterized> loading) {
    builtin("!complex", ComplexType.class);
    builtin("!function", FunctionType.class);
    builtin("!index", IndexType.class);
    builtin("!integer", IntegerType.class);
    builtin("!memref", MemRefType.class);
    builtin("!none", NoneType.class);
    builtin("!opaque", OpaqueType.class);
    builtin("!tensor", RankedTensorType.class);
    builtin("!tuple", TupleType.class);
    builtin("!unranked_memref", UnrankedMemRefType.class);
    builtin("!unranked_tensor", UnrankedTensorType.class);
    builtin("!vector", VectorType.class);
    builtin("#affine_map", AffineMapAttr.class);
    builtin("#array", ArrayAttr.class);
    builtin("#call_site_loc", CallSiteLocation.class);
    builtin("#dense_array", DenseArrayAttr.class);
    builtin("#dense_int_or_fp_elements", DenseElementsAttr.class);
    builtin("#dense_resource_elements", DenseResourceAttr.class);
    builtin("#dense_string_elements", DenseStringsAttr.class);
    builtin("#dictionary", DictionaryAttr.class);
    builtin("#distinct", DistinctAttr.class);
    builtin("#file_line_range", FileLocation.class);
    builtin("#float", FloatAttr.class);
    builtin("#fused_loc", FusedLocation.class);
    builtin("#integer", IntegerAttr.class);
    builtin("#integer_set", IntegerSetAttr.class);
    builtin("#name_loc", NameLocation.class);
    builtin("#opaque", OpaqueAttr.class);
    builtin("#sparse_elements", SparseElementsAttr.class);
    builtin("#strided_layout", StridedLayoutAttr.class);
    builtin("#string", StringAttr.class);
    builtin("#symbol_ref", SymbolRefAttr.class);
    builtin("#type", Type.class);
    builtin("#unit", UnitAttr.class);
    builtin("#unknown_loc", UnknownLocation.class);
    for (FloatFormat format : FloatFormat.values()) {
      known.put(
          "!builtin." + format.keyword(),
          value -> value instanceof FloatType type && type.format() == format);
    }
    for (Definition.Parameterized definition : loading) {
      known.put(nameOf(definition), instanceOf(nameOf(definition)).and(LoadedParameters::areOf));
    }
  }

  private void builtin(String name, Class<? extends Uniqued> kind) {
    known.put(name.charAt(0) + "builtin." + name.substring(1), kind::isInstance);
  }

  static String nameOf(Definition.Parameterized definition) {
    return definition.sigil() + definition.fullName();
  }

  /** The test for instances of the named type or attribute, which must exist. */
  Predicate<Uniqued> test(Operation user, String name) {
    Predicate<Uniqued> test = known.get(name);
    if (test != null) {
      return test;
    }
    Catalog catalog = user.context().catalog();
    if ((name.startsWith("!")
            ? catalog.type(name.substring(1))
            : catalog.attribute(name.substring(1)))
        == null) {
      throw user.error(
          "there is no type or attribute named '%s'%s", name, Spelling.hint(name, known.keySet()));
    }
    return instanceOf(name);
  }

  private static Predicate<Uniqued> instanceOf(String name) {
    boolean isType = name.startsWith("!");
    String bare = name.substring(1);
    return value -> (value instanceof Type) == isType && Parametric.is(value, bare);
  }
}
