package org.mlir4j.ods.model;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ods.cpp.CppReader;
import org.mlir4j.ods.gap.Gap;
import org.mlir4j.ods.tablegen.Dag;
import org.mlir4j.ods.tablegen.Def;
import org.mlir4j.schema.format.Field;

/** Fills in a type or an attribute from its record. */
record ParametricReader(ModelReader reader, ParametricModel model) {
  void read() {
    Def def = model.def;
    boolean understood = true;
    for (Dag.Argument argument : def.dag("parameters").arguments()) {
      understood &= parameter(argument);
    }
    Member type = Member.find(model.members, "type");
    if (model.selfType == null
        && Storages.hasSelfType(def)
        && type != null
        && type.storage instanceof Storage.Plain plain
        && plain.javaType().endsWith("Type")
        && type.field.arity() == Field.Arity.ONE) {
      model.selfType = type;
    }
    if (def.isOn("genVerifyDecl")) {
      reader.gap(Gap.Kind.VERIFIER, "", model.spelling());
    }
    String format = def.text("assemblyFormat").strip();
    List<String> variables =
        model.members.stream()
            .filter(member -> member != model.selfType)
            .map(member -> "$" + member.name())
            .toList();
    if (isSupplied()) {
      format = "custom<" + ParametricModel.OWN_SYNTAX + ">(" + String.join(", ", variables) + ")";
    }
    understood &=
        !format.isEmpty() || (variables.isEmpty() && !def.flag("hasCustomAssemblyFormat"));
    if (!understood) {
      reader.gap(Gap.Kind.SYNTAX, "", model.spelling());
    }
    // What does not start with a bracket is set off from the name.
    model.format =
        format.matches("(?s)(\\$|params|struct|qualified|`\\w).*") ? "` ` `` " + format : format;
    if (!understood
        || !new Formats(reader, model.spelling()).isUsable(withSelfType(), model.members)) {
      keepAsText();
    }
    model.format = withSelfType();
  }

  private boolean isSupplied() {
    return reader.supplements.fills(model.spelling(), Gap.Kind.SYNTAX);
  }

  private String withSelfType() {
    Member type = model.selfType;
    return type == null || model.format.matches("(?s).*\\$" + Pattern.quote(type.name()) + "\\b.*")
        ? model.format
        : (model.format + " `` custom<SelfType>($" + type.name() + ")").strip();
  }

  private void keepAsText() {
    model.isVerbatim = true;
    model.members.clear();
    Member.add(model.def, model.members, Field.Role.PROPERTY, "text", Field.Arity.ONE).storage =
        new Storage.Plain("String", "new As.Verbatim()", false, "", new As.Verbatim());
    model.format = "$text";
    if (Storages.hasSelfType(model.def)) {
      addSelfType("type");
    }
  }

  private void addSelfType(String name) {
    Member member =
        Member.add(model.def, model.members, Field.Role.PROPERTY, name, Field.Arity.ONE);
    member.storage = Storage.ofClass(Type.class);
    model.selfType = member;
  }

  /** Returns whether its syntax is known. */
  private boolean parameter(Dag.Argument argument) {
    String name = argument.name();
    if (name == null) {
      throw model.def.error("each parameter needs a name");
    }
    Def def = argument.value() instanceof Def record ? record : null;
    if (def != null && def.isA("AttributeSelfTypeParameter")) {
      addSelfType(name);
      return true;
    }
    String type =
        CppReader.plainName(
            def == null
                ? argument.value().toString()
                : def.text(def.has("cppType") ? "cppType" : "storageType"));
    Storage storage =
        def != null && def.isA("EnumInfo")
            ? new Storage.Enumerated(reader.enumeration(def))
            : reader.storages.ofCpp(type, model.def.def("dialect").string("cppNamespace"));
    if (!isSupplied()
        && (storage == null || (def != null && def.has("parser") && !def.isA("EnumParameter")))) {
      return false;
    }
    Member member = add(name, type, Objects.requireNonNullElse(storage, Storage.ANY), def);
    if (def != null) {
      constrain(member, def);
    }
    return true;
  }

  private Member add(String name, String type, Storage storage, @Nullable Def def) {
    String cpp = def == null ? "" : def.text("defaultValue");
    boolean isAbsent =
        Defaults.isBlank(cpp)
            && (type.startsWith("optional<")
                || storage instanceof Storage.Defined
                || (type.contains("Attr") && !type.contains("<"))
                || type.endsWith("Type"));
    Member member =
        Member.add(
            model.def,
            model.members,
            Field.Role.PROPERTY,
            name,
            cpp.isEmpty() && !type.startsWith("optional<")
                ? Field.Arity.ONE
                : Field.Arity.OPTIONAL);
    member.storage = storage;
    member.summary = def == null ? "" : def.text("summary");
    if (!cpp.isEmpty() && !isAbsent) {
      member.byDefault = new Defaults(reader).text(storage, cpp, null);
      if (member.byDefault == null && !Defaults.isBlank(cpp)) {
        reader.gap(Gap.Kind.DEFAULT, cpp.strip(), model.spelling());
      }
    }
    return member;
  }

  private void constrain(Member member, Def def) {
    if (def.has("predicate")
        && !(member.storage instanceof Storage.Enumerated)
        && !(member.storage instanceof Storage.Defined)) {
      String test = reader.constraints.text(def.def("predicate"));
      member.constraint =
          reader.constraints.ofAttribute(
              def,
              def.isA("TypeConstraint")
                  ? test.replace("$_self", "cast<TypeAttr>($_self).getValue()")
                  : test,
              "true");
      member
          .constraint
          .unknown()
          .forEach(piece -> reader.gap(Gap.Kind.PREDICATE, piece, model.spelling()));
    }
  }
}
