package org.mlir4j.llvm.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.LinkVisibility;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.attribute.UnnamedAddress;
import org.mlir4j.llvm.type.LlvmFunctionType;

/** Reads globals, and the headers of functions. */
final class GlobalReader {
  private final Readers read;
  private final Unit unit;
  private final Lexer in;
  private int nameless;

  /** What stands before the kind of a global. */
  private record Prefix(@Nullable Linkage linkage, boolean isLocal, LinkVisibility visibility) {}

  GlobalReader(Readers read) {
    this.read = read;
    unit = read.unit();
    in = read.in();
  }

  private Prefix prefix() {
    Linkage linkage = Keywords.LINKAGE.accept(in);
    boolean local = !in.accept("dso_preemptable") && in.accept("dso_local");
    LinkVisibility visibility =
        Objects.requireNonNullElse(Keywords.VISIBILITY.accept(in), LinkVisibility.DEFAULT);
    if (in.accept("dllimport") || in.accept("dllexport")) {
      unit.losses.add("DLL storage classes");
    }
    return new Prefix(
        linkage,
        local
            || linkage == Linkage.PRIVATE
            || linkage == Linkage.INTERNAL
            || (visibility != LinkVisibility.DEFAULT && linkage != Linkage.EXTERN_WEAK),
        visibility);
  }

  private Global define(Word name, int start, Global.Kind kind, String op, Prefix prefix) {
    Global global = unit.symbols.define(name, start);
    global.kind = kind;
    global.offset = start;
    OpState state =
        unit.state(op, unit.locate(start))
            .setProperty("linkage", Objects.requireNonNullElse(prefix.linkage, Linkage.EXTERNAL))
            .setProperty("dso_local", prefix.isLocal)
            .setProperty("visibility_", prefix.visibility);
    global.define(state);
    unit.globals.add(global);
    return global;
  }

  /** Gives each global its symbol, once all names are known. */
  void nameAll() {
    for (Global global : unit.globals) {
      global.setSymbol(global.name.number < 0 ? global.name.toAttr(unit.context) : freshName());
    }
  }

  private StringAttr freshName() {
    Word name;
    do {
      name = in.intern("mlir.llvm.nameless_global_" + nameless++);
    } while (unit.symbols.find(name) != null);
    return name.toAttr(unit.context);
  }

  private @Nullable UnnamedAddress unnamedAddress() {
    return in.accept("unnamed_addr")
        ? UnnamedAddress.GLOBAL
        : in.accept("local_unnamed_addr") ? UnnamedAddress.LOCAL : null;
  }

  /** Reads what starts with a name: a variable, an alias or an ifunc. */
  void variable() {
    int start = in.offset();
    Word name = in.name('@');
    in.expect('=');
    Prefix prefix = prefix();
    boolean threadLocal = in.accept("thread_local");
    if (threadLocal && in.peek() == '(') {
      in.skipBrackets('(', ')');
      unit.losses.add("models of thread-local storage");
    }
    UnnamedAddress unnamed = unnamedAddress();
    Global global;
    if (in.accept("alias")) {
      global = indirect(define(name, start, Global.Kind.ALIAS, "mlir.alias", prefix), "alias_type");
    } else if (in.accept("ifunc")) {
      global =
          indirect(define(name, start, Global.Kind.IFUNC, "mlir.ifunc", prefix), "i_func_type");
    } else {
      global = define(name, start, Global.Kind.VARIABLE, "mlir.global", prefix);
      storage(global, prefix.linkage != Linkage.EXTERNAL && prefix.linkage != Linkage.EXTERN_WEAK);
    }
    global.state().setProperty("unnamed_addr", unnamed);
    if (threadLocal && global.kind != Global.Kind.IFUNC) {
      global.state().setProperty("thread_local_", true);
    }
    while (in.accept(',')) {
      if (!option(global)) {
        throw in.expected("a property of a global");
      }
    }
    read.attributes().ofFunction(global.attributes);
  }

  private Global indirect(Global global, String property) {
    global.type = read.types().type();
    global.state().setProperty(property, global.type);
    in.expect(',');
    boolean untyped =
        in.at("getelementptr") || in.at("bitcast") || in.at("inttoptr") || in.at("addrspacecast");
    global.value = untyped ? read.constants().untypedExpression() : read.constants().typed();
    return global;
  }

  private void storage(Global global, boolean hasValue) {
    global.addressSpace = read.types().addressSpace(0);
    OpState state =
        global
            .state()
            .setProperty("addr_space", global.addressSpace)
            .setProperty("externally_initialized", in.accept("externally_initialized"));
    if (in.accept("constant")) {
      state.setProperty("constant", true);
    } else if (!in.accept("global")) {
      throw in.expected("'global' or 'constant'");
    }
    Type type = read.types().type();
    global.type = type;
    state.setProperty("global_type", type);
    global.value = hasValue ? read.constants().constant(type) : null;
  }

  /** Reads one of the things that follow a variable or the parameters of a function. */
  private boolean option(Global global) {
    int start = in.offset();
    if (read.metadata().atAttachment()) {
      global.attachments.add(read.metadata().attachment());
      return true;
    }
    String keyword = in.atWord() ? in.word("a keyword").text : "";
    switch (keyword) {
      case "section" -> global.state().setAttribute("section", in.stringAttr());
      case "gc" -> global.state().setAttribute("garbageCollector", in.stringAttr());
      case "align" ->
          global
              .state()
              .setAttribute("alignment", IntegerAttr.get(unit.context.i64(), in.alignment()));
      case "comdat" -> {
        global.comdat = global.name.text;
        if (in.accept('(')) {
          global.comdat = in.name('$').text;
          in.expect(')');
        }
      }
      case "personality" -> global.value = read.constants().typed();
      case "prefix", "prologue" ->
          throw in.errorAt(start, "a function with '%s' data cannot be imported", keyword);
      case "partition", "code_model" -> {
        in.string();
        unit.losses.add("'" + keyword + "'");
      }
      case "no_sanitize_address",
          "no_sanitize_hwaddress",
          "sanitize_memtag",
          "sanitize_address_dyninit" ->
          unit.losses.add("'" + keyword + "'");
      default -> {
        in.moveTo(start);
        return false;
      }
    }
    return true;
  }

  /** Reads what follows {@code define} or {@code declare}, and passes over the body. */
  void function(int start, boolean hasBody) {
    List<MetadataNode.Attachment> attachments = new ArrayList<>();
    while (in.peek() == '!') {
      attachments.add(read.metadata().attachment());
    }
    Prefix prefix = prefix();
    CallingConvention convention = Keywords.convention(in);
    DictionaryAttr resultAttributes = read.attributes().ofParameter();
    Type result = read.types().type();
    Global function = define(in.name('@'), start, Global.Kind.FUNCTION, "func", prefix);
    function.attachments.addAll(attachments);
    parameters(function, result, resultAttributes);
    function
        .state()
        .setProperty("CConv", convention)
        .setProperty(
            "unnamed_addr", Objects.requireNonNullElse(unnamedAddress(), UnnamedAddress.NONE));
    if (read.types().addressSpace(0) != 0) {
      unit.losses.add("address spaces of functions");
    }
    do {
      read.attributes().ofFunction(function.attributes);
    } while (option(function));
    if (hasBody) {
      function.bodyStart = in.offset();
      in.skipBrackets('{', '}');
      function.bodySize = in.offset() - function.bodyStart;
    }
  }

  private void parameters(Global function, Type result, DictionaryAttr resultAttributes) {
    List<Type> types = new ArrayList<>();
    List<DictionaryAttr> attributes = new ArrayList<>();
    boolean variadic = false;
    in.expect('(');
    while (!variadic && in.hasItem(types.isEmpty(), ')')) {
      variadic = in.accept("...");
      if (variadic) {
        in.expect(')');
      } else {
        types.add(read.types().type());
        attributes.add(read.attributes().ofParameter());
        function.parameterNames.add(
            in.peek() == '%' ? new String(in.name('%').spelling, ISO_8859_1) : null);
      }
    }
    function.type = LlvmFunctionType.get(result, types, variadic);
    FunctionAttributes.onParameters(
        function.state().setProperty("function_type", function.type), attributes, resultAttributes);
  }
}
