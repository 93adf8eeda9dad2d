/** The variables that one conversion adds to the table of symbols around its ops. */
final class Globals {
  private final SymbolTable table;
  private final Block body;
  private final Map<String, Operation> builtIns = new HashMap<>();
  private int variables;
  Globals(Operation scope) {
    table = new SymbolTable(scope);
    body = scope.regionAt(0).entry();
    for (Operation op : body) {
      variables += op.opName().equals("spirv.GlobalVariable") ? 1 : 0;
      if (op.attribute("built_in") instanceof StringAttr name) { builtIns.put(name.value(), op); }
    }
  }
  /** Whether the table has a symbol of this name. */
  boolean has(String name) { return table.lookUp(name) != null; }
  /** Reads an input of the device. */
  Value read(SpirvBuilder b, BuiltIn input, Type type) {
    Operation variable = builtIns.get(input.name());
    if (variable == null) {
      variable = add(b, variable(b, "__builtin__" + input + "__", SpirvPointerType.get(type, StorageClass.Input)).setAttribute("built_in", StringAttr.get(b.context(), input.name())), body.firstOp());
      builtIns.put(input.name(), variable);
    }
    return b.load(address(b, variable));
  }
  /** A new variable, at the top of the table. */
  Operation allocate(SpirvBuilder b, Type pointer) {
    String kind = ((SpirvPointerType) pointer).storageClass() == StorageClass.Workgroup ? "__workgroup_mem__" : "__private_mem__";
    return add(b, variable(b, kind + variables, pointer), body.firstOp());
  }
  /** A new variable that holds a text and its terminating zero. */
  Operation text(SpirvBuilder b, byte[] bytes) {
    int number = 0;
    while (has("printfMsg" + number)) { number += Math.max(1, variables - number); }
    String name = "printfMsg" + number;
    Operation anchor = body.firstOp();
    Type i8 = b.context().integer(8);
    List<Attribute> letters = new ArrayList<>();
    for (byte letter : Arrays.copyOf(bytes, bytes.length + 1)) {
      letters.add(nameOf(add(b, b.start("SpecConstant").setProperty("sym_name", name + "_sc" + letters.size()).setAttribute("default_value", IntegerAttr.get(i8, letter)), anchor)));
    }
    Type array = SpirvArrayType.get(i8, letters.size(), 0);
    Operation whole = add(b, b.start("SpecConstantComposite").setProperty("sym_name", name + "_scc").setAttribute("type", TypeAttr.get(array)).setAttribute("constituents", ArrayAttr.get(b.context(), letters)), anchor);
    return add(b, variable(b, name, SpirvPointerType.get(array, StorageClass.UniformConstant)).setAttribute("initializer", nameOf(whole)).setAttribute("Constant", UnitAttr.get(b.context())), anchor);
  }
  static OpState variable(SpirvBuilder b, String name, Type pointer) { return b.start("GlobalVariable").setProperty("sym_name", name).setAttribute("type", TypeAttr.get(pointer)); }
  static Value address(SpirvBuilder b, Operation variable) { return address(b, nameOf(variable), ((TypeAttr) requireNonNull(variable.attribute("type"))).value()); }
  static Value address(SpirvBuilder b, SymbolRefAttr name, Type pointer) { return b.value(b.start("mlir.addressof").setAttribute("variable", name).addResult(pointer)); }
  private static SymbolRefAttr nameOf(Operation symbol) { return SymbolRefAttr.get(symbol.as(Symbol.class).symbolName()); }
  private Operation add(SpirvBuilder b, OpState state, @Nullable Operation anchor) {
    Operation symbol = new Builder(b.context()).insertAt(body, anchor).create(state);
    table.insert(symbol);
    variables += symbol.opName().equals("spirv.GlobalVariable") ? 1 : 0;
    return symbol;
  }
}
