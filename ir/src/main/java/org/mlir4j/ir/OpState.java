package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.Layout;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.definition.PropertyField;
import org.mlir4j.ir.definition.ValueField;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;

/**
 * The parts of an op that is about to be made. Add operands and results field by field, with one
 * call for each: the sizes of several variadic fields are recorded from those calls.
 */
public final class OpState {
  private static final Value[] NO_OPERANDS = {};

  private OpDefinition definition;
  private Object origin;
  private int offset;
  private @Nullable Attribute[] properties;
  private boolean ownsProperties;
  private Value[] operands = NO_OPERANDS;
  private int operandCount;
  private Type[] results = new Type[1];
  private int resultCount;
  private boolean infersResults;
  private boolean completes;
  private @Nullable Rare rare;
  private @Nullable Rare spare;

  /** What most ops do not have. */
  private static final class Rare {
    final List<Region> regions = new ArrayList<>();
    final List<Block> successors = new ArrayList<>();
    final List<NamedAttribute> discardable = new ArrayList<>();
    final List<Integer> operandSizes = new ArrayList<>();
    final List<Integer> resultSizes = new ArrayList<>();
    @Nullable Attribute opaqueProperties;

    void clear() {
      regions.clear();
      successors.clear();
      discardable.clear();
      operandSizes.clear();
      resultSizes.clear();
      opaqueProperties = null;
    }
  }

  /** An empty state for an op of this kind. */
  public OpState(OpDefinition definition, Location location) {
    this(definition, location, 0);
  }

  /** The origin is a location, or the source that the offset is in. */
  OpState(OpDefinition definition, Object origin, int offset) {
    this.definition = definition;
    this.origin = origin;
    this.offset = offset;
    properties = definition.defaultProperties();
  }

  /**
   * Empties the state for another op, at an offset in a source. Parsers reuse one state this way.
   */
  public void reset(OpDefinition definition, SourceFile source, int offset) {
    restart(definition, source, offset);
  }

  void restart(OpDefinition definition, Object origin, int offset) {
    this.definition = definition;
    this.offset = offset;
    this.origin = origin;
    properties = definition.defaultProperties();
    ownsProperties = false;
    operandCount = 0;
    resultCount = 0;
    infersResults = false;
    completes = false;
    if (rare != null) {
      rare.clear();
      spare = rare;
      rare = null;
    }
  }

  /** What kind of op this will be. */
  public OpDefinition definition() {
    return definition;
  }

  /** The context that the op will belong to. */
  public Context context() {
    return definition.context();
  }

  /** Where the op comes from in the source. */
  public Location location() {
    return origin instanceof SourceFile source
        ? FileLocation.at(context(), source, offset)
        : (Location) origin;
  }

  private Rare rare() {
    if (rare == null) {
      rare = spare == null ? new Rare() : spare;
    }
    return rare;
  }

  /** Adds a field of one operand. */
  public OpState addOperand(Value value) {
    pushOperand(value);
    return endOperandField(1);
  }

  /** Adds a field of one operand or none. */
  public OpState addOptionalOperand(@Nullable Value value) {
    return value == null ? endOperandField(0) : addOperand(value);
  }

  /** Adds a field of any number of operands. */
  public OpState addOperands(List<? extends Value> values) {
    for (int i = 0; i < values.size(); i++) {
      pushOperand(values.get(i));
    }
    return endOperandField(values.size());
  }

  /** Adds the named field, which holds groups of operands. */
  public OpState addOperandGroups(String field, List<? extends List<? extends Value>> groups) {
    List<Integer> sizes = new ArrayList<>(groups.size());
    List<Value> all = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      sizes.add(groups.get(i).size());
      all.addAll(groups.get(i));
    }
    for (ValueField operand : definition.operands()) {
      if (operand.name().equals(field)) {
        setPropertyAt(operand.groupSizesProperty(), sizes(sizes));
      }
    }
    return addOperands(all);
  }

  /** Adds an operand but no field, for a reader that is given the fields' sizes as a property. */
  public void pushOperand(Value value) {
    if (operandCount == operands.length) {
      operands = operandCount == 0 ? new Value[3] : Arrays.copyOf(operands, 2 * operandCount);
    }
    operands[operandCount++] = value;
  }

  private OpState endOperandField(int size) {
    if (definition.operandLayout().sizesProperty() >= 0) {
      rare().operandSizes.add(size);
    }
    return this;
  }

  /** Adds a field of one result. */
  public OpState addResult(Type type) {
    pushResult(type);
    return endResultField(1);
  }

  /** Adds a field of one result or none. */
  public OpState addOptionalResult(@Nullable Type type) {
    return type == null ? endResultField(0) : addResult(type);
  }

  /** Adds a field of any number of results. */
  public OpState addResults(List<? extends Type> types) {
    for (int i = 0; i < types.size(); i++) {
      pushResult(types.get(i));
    }
    return endResultField(types.size());
  }

  /** How many results were added. */
  public int resultCount() {
    return resultCount;
  }

  /** As {@link #pushOperand}, for a result. */
  public void pushResult(Type type) {
    if (resultCount == results.length) {
      results = Arrays.copyOf(results, 2 * resultCount);
    }
    results[resultCount++] = type;
  }

  private OpState endResultField(int size) {
    if (definition.resultLayout().sizesProperty() >= 0) {
      rare().resultSizes.add(size);
    }
    return this;
  }

  /** Asks for the result types to be worked out from the operands and properties. */
  public OpState inferResults() {
    infersResults = true;
    return this;
  }

  /** Asks for the op to fill in the parts that follow from its fields, such as an implied body. */
  public OpState complete() {
    completes = true;
    return this;
  }

  /** Adds an empty region, and returns it. */
  public Region addRegion() {
    Region region = new Region();
    addRegion(region);
    return region;
  }

  /** Adds a region that belongs to no op. */
  public void addRegion(Region region) {
    rare().regions.add(region);
  }

  /** Adds this many empty regions. */
  public OpState addRegions(int count) {
    for (int i = 0; i < count; i++) {
      addRegion();
    }
    return this;
  }

  /** Adds a successor. */
  public OpState addSuccessor(Block block) {
    rare().successors.add(block);
    return this;
  }

  /** Adds successors. */
  public OpState addSuccessors(List<Block> blocks) {
    rare().successors.addAll(blocks);
    return this;
  }

  /** The property at a position in the definition. */
  public @Nullable Attribute propertyAt(int index) {
    return properties[index];
  }

  /** Sets the property at a position in the definition. */
  public OpState setPropertyAt(int index, Attribute value) {
    if (!ownsProperties) {
      @Nullable Attribute[] own = new Attribute[properties.length];
      for (int i = 0; i < own.length; i++) {
        own[i] = properties[i];
      }
      properties = own;
      ownsProperties = true;
    }
    properties[index] = value;
    return this;
  }

  /**
   * Sets a property from a value of the type that its accessor returns. Null leaves it as it is.
   */
  public OpState setProperty(String name, @Nullable Object value) {
    int index = definition.propertyIndex(name);
    if (index < 0) {
      throw new IllegalArgumentException(
          "'" + definition.name() + "' has no property '" + name + "'");
    }
    Attribute encoded = definition.propertyAt(index).encode(value);
    return encoded == null ? this : setPropertyAt(index, encoded);
  }

  /** Gives the property of this name its default again. */
  public OpState clearProperty(String name) {
    int index = definition.propertyIndex(name);
    properties = properties.clone();
    properties[index] = definition.propertyAt(index).byDefault();
    ownsProperties = true;
    return this;
  }

  /** The property of this name. */
  public @Nullable Attribute property(String name) {
    int index = definition.propertyIndex(name);
    return index < 0 ? null : properties[index];
  }

  /** Sets the property of this name if there is one, and a discardable attribute if not. */
  public OpState setAttribute(String name, Attribute value) {
    int index = definition.propertyIndex(name);
    return index >= 0
        ? setPropertyAt(index, value)
        : setAttribute(new NamedAttribute(StringAttr.get(context(), name), value));
  }

  /** As {@link #setAttribute(String, Attribute)}. */
  public OpState setAttribute(NamedAttribute attribute) {
    int index = definition.propertyIndex(attribute.name().value());
    if (index >= 0) {
      return setPropertyAt(index, attribute.value());
    }
    rare().discardable.add(attribute);
    return this;
  }

  /** Sets each attribute. */
  public OpState setAttributes(List<NamedAttribute> attributes) {
    attributes.forEach(this::setAttribute);
    return this;
  }

  /**
   * Sets each attribute that a file gives. Properties are checked here, as inference may read them
   * before the op is verified.
   */
  public void adoptAttributes(List<NamedAttribute> entries) {
    for (NamedAttribute entry : entries) {
      int index = definition.propertyIndex(entry.name().value());
      if (index >= 0) {
        PropertyField property = definition.propertyAt(index);
        if (property.isWorthPrinting(properties[index])) {
          throw MlirException.of("attribute %s is given twice", entry.name());
        }
        Attribute value = property.kind().adopt(entry.value());
        property.verify(value);
        setPropertyAt(index, value);
      } else {
        setAttribute(entry);
      }
    }
  }

  /**
   * Sets the properties as the generic form gives them. An entry that is not a declared property is
   * kept as a discardable attribute.
   */
  public void setProperties(Attribute given) {
    if (!definition.isRegistered()) {
      setOpaqueProperties(given);
    } else if (given instanceof DictionaryAttr dictionary) {
      adoptAttributes(dictionary.entries());
    } else {
      throw MlirException.of(
          "the properties of '%s' must be a dictionary, not %s", definition.name(), given);
    }
  }

  /** Sets every property, from an array that ops may share and that nobody changes. */
  public void shareProperties(@Nullable Attribute[] values) {
    properties = values;
    ownsProperties = false;
  }

  /** Sets the properties of an op of an unknown dialect. */
  public OpState setOpaqueProperties(Attribute value) {
    rare().opaqueProperties = value;
    return this;
  }

  /** Makes the op, in no block. {@link Builder#create} also inserts it. */
  public Operation create() {
    Operation prototype = definition.prototype();
    Operation op = prototype == null ? new ClasslessOp() : prototype.blank();
    op.definition = definition;
    op.origin = origin;
    op.offset = offset;
    op.initializeOperands(operands, operandCount);
    if (rare != null) {
      addRareParts(op, rare);
    }
    op.properties = properties;
    ownsProperties = false;
    if (infersResults) {
      addInferredResults(op);
    }
    op.initializeResults(results, resultCount);
    if (completes) {
      addImpliedParts(op);
    }
    return op;
  }

  private void addImpliedParts(Operation op) {
    try {
      op.completeSelf();
    } catch (MlirException e) {
      op.erase();
      throw e.orAt(location());
    }
  }

  private void addInferredResults(Operation op) {
    List<Type> inferred;
    try {
      inferred = op.inferResultTypes();
      if (inferred == null) {
        throw op.error("its result types cannot be inferred");
      }
    } catch (MlirException e) {
      op.release();
      throw e.orAt(location());
    }
    for (int i = 0; i < inferred.size(); i++) {
      pushResult(inferred.get(i));
    }
  }

  private void addRareParts(Operation op, Rare parts) {
    recordSizes(definition.operandLayout(), parts.operandSizes);
    recordSizes(definition.resultLayout(), parts.resultSizes);
    if (!parts.regions.isEmpty()) {
      op.initializeRegions(parts.regions);
    }
    if (!parts.successors.isEmpty()) {
      op.initializeSuccessors(parts.successors);
    }
    if (!parts.discardable.isEmpty()) {
      op.setDiscardableAttributes(DictionaryAttr.get(context(), parts.discardable));
    }
    if (parts.opaqueProperties != null) {
      op.ownExtras().opaqueProperties = parts.opaqueProperties;
    }
  }

  private void recordSizes(Layout layout, List<Integer> sizes) {
    if (sizes.size() == layout.fieldCount()
        && layout.sizesProperty() >= 0
        && properties[layout.sizesProperty()] == null) {
      setPropertyAt(layout.sizesProperty(), sizes(sizes));
    }
  }

  private DenseArrayAttr sizes(List<Integer> sizes) {
    long[] values = new long[sizes.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = sizes.get(i);
    }
    return DenseArrayAttr.get(context().i32(), values);
  }
}
