// The few classes that the tests' dialects need, with the fields that the loader reads.
def ins; def outs; def region; def successor;
class Dialect { string name; string cppNamespace = "::" # name; string summary = ""; }

class Pred;
class CPred<code text> : Pred { code predExpr = text; }
class Combined<list<Pred> parts> : Pred { list<Pred> children = parts; }
class And<list<Pred> parts> : Combined<parts>;
class Or<list<Pred> parts> : Combined<parts>;
class Neg<Pred part> : Combined<[part]>;
class SubstLeaves<string from, string to, Pred part> : Combined<[part]> { string pattern = from; string replacement = to; }
class Concat<string before, Pred part, string after> : Combined<[part]> { string prefix = before; string suffix = after; }
class Isa<string class_> : CPred<"::llvm::isa<" # class_ # ">($_self)">;

class Constraint<Pred test, string words> { Pred predicate = test; string summary = words; }
class TypeConstraint<Pred test, string words> : Constraint<test, words> { string builderCall = ""; string cppType = "::mlir::Type"; }
class Variadic<TypeConstraint of> : TypeConstraint<of.predicate, of.summary> { TypeConstraint baseType = of; }
class Optional<TypeConstraint of> : TypeConstraint<of.predicate, of.summary> { TypeConstraint baseType = of; }
class Int<int bits_> : TypeConstraint<CPred<"$_self.isSignlessInteger(" # bits_ # ")">, "i" # bits_> {
  let builderCall = "$_builder.getIntegerType(" # bits_ # ")";
}
def I8 : Int<8>; def I32 : Int<32>;
def Anything : TypeConstraint<CPred<"true">, "anything">;
def Real : TypeConstraint<Isa<"::mlir::FloatType">, "a real">;
class Holding<string class_, TypeConstraint of> : TypeConstraint<
    And<[Isa<class_>, Concat<"[](::mlir::Type e) { return ", SubstLeaves<"$_self", "e", of.predicate>,
                             "; }(::llvm::cast<::mlir::ShapedType>($_self).getElementType())">]>, "a container of " # of.summary>;

class Attr<Pred test, string words, string stored> : Constraint<test, words> {
  string storageType = stored; string defaultValue = ?; bit isOptional = 0; Attr baseAttr = ?; TypeConstraint valueType = ?;
}
class Like<Attr base, Pred test = base.predicate> : Attr<test, base.summary, base.storageType> { let baseAttr = base; let valueType = base.valueType; }
class Maybe<Attr base> : Like<base> { let isOptional = 1; }
class Usually<Attr base, string value> : Like<base> { let defaultValue = value; }
class ConfinedAttr<Attr base, code test, string words> : Like<base, And<[base.predicate, CPred<test>]>> { let summary = words; }
def Count : Attr<And<[Isa<"::mlir::IntegerAttr">, CPred<"::llvm::cast<::mlir::IntegerAttr>($_self).getType().isSignlessInteger(32)">]>,
                 "a count", "::mlir::IntegerAttr"> { let valueType = I32; }
def Text : Attr<Isa<"::mlir::StringAttr">, "text", "::mlir::StringAttr">;
def Sizes : Attr<Isa<"::mlir::DenseI64ArrayAttr">, "sizes", "::mlir::DenseI64ArrayAttr">;

class Case<string name, int number> { string symbol = name; string str = !tolower(name); int value = number; }
class EnumInfo<Dialect d, string name, list<Case> cases> { string cppNamespace = d.cppNamespace; string className = name; int bitwidth = 32; list<Case> enumerants = cases; }

class Trait;
class Native<string name> : Trait { string trait = name; }
class TraitList<list<Trait> all> : Trait { list<Trait> traits = all; }
class Effect<string name> { string effect = "::mlir::MemoryEffects::" # name; }
class Effects<list<Effect> all> : Trait { list<Effect> effects = all; }
def Pure : TraitList<[Effects<[]>, Native<"AlwaysSpeculatableImplTrait">]>;
class PredTrait<string words, code test> : Trait { string summary = words; Pred predicate = CPred<test>; }
class AllTypesMatch<list<string> names> : PredTrait<"", "true"> { list<string> values = names; }
class TypesMatchWith<string from, string to, code how>
    : PredTrait<"", "std::equal_to<>()(" # !subst("$_self", "$" # from # ".getType()", how) # ", $" # to # ".getType())"> {
  string lhs = from; string rhs = to; string transformer = how;
}

class Parameter<string type, string value> { string cppType = type; string defaultValue = value; }
class AttrOrTypeDef<Dialect d, string name, string word> {
  Dialect dialect = d; string cppClassName = name; string mnemonic = word; dag parameters = (ins);
  string assemblyFormat = ?; bit hasCustomAssemblyFormat = 0; list<Trait> traits = [];
}
class TypeDef<Dialect d, string name, string word> : TypeConstraint<Isa<d.cppNamespace # "::" # name>, "">, AttrOrTypeDef<d, name, word> {
  let cppType = d.cppNamespace # "::" # name;
}
class AttrDef<Dialect d, string name, string word> : Attr<Isa<d.cppNamespace # "::" # name>, "", d.cppNamespace # "::" # name>, AttrOrTypeDef<d, name, word>;

class Op<Dialect d, string word, list<Trait> all = []> {
  Dialect opDialect = d; string opName = word; list<Trait> traits = all; string summary = ""; string description = "";
  dag arguments = (ins); dag results = (outs); dag regions = (region); dag successors = (successor);
  string assemblyFormat = ?; bit hasVerifier = 0;
}
