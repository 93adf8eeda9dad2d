target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"

%pair = type { i32, ptr }

@text = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@table = global [2 x i32] [i32 1, i32 2]
@first = global %pair { i32 1, ptr getelementptr inbounds (i8, ptr @table, i64 4) }

declare i32 @printf(ptr noundef, ...)
declare double @llvm.fabs.f64(double)

define internal double @scale(double %x, i32 %n) #0 {
  %wide = sitofp i32 %n to double
  %product = fmul fast double %x, %wide
  %small = fcmp olt double %product, 1.0e+00
  %size = call double @llvm.fabs.f64(double %product)
  %result = select i1 %small, double 0x3FF0000000000000, double %size
  ret double %result
}

define i32 @main() !dbg !3 {
entry:
  %slot = alloca %pair, align 8
  #dbg_declare(ptr %slot, !5, !DIExpression(), !4)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %field = getelementptr inbounds %pair, ptr %slot, i32 0, i32 0
  store i32 %i, ptr %field, align 4, !tbaa !6
  %next = add nsw i32 %i, 1, !dbg !4
  %more = icmp slt i32 %next, 3
  br i1 %more, label %loop, label %done, !llvm.loop !8
done:
  %whole = load %pair, ptr %slot
  %changed = insertvalue %pair %whole, ptr null, 1
  %last = extractvalue %pair %changed, 0
  %printed = call i32 (ptr, ...) @printf(ptr noundef @text, i32 %last), !dbg !4
  switch i32 %last, label %exit [ i32 1, label %exit ]
exit:
  ret i32 0
}

attributes #0 = { nounwind uwtable memory(none) "target-cpu"="x86-64" "target-features"="+sse2" }

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "training.c", directory: "/")
!3 = distinct !DISubprogram(name: "main", file: !2, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocation(line: 1, column: 1, scope: !3)
!5 = !DILocalVariable(name: "slot", scope: !3)
!6 = !{!7, !7, i64 0}
!7 = !{!"int", !{!"root"}, i64 0}
!8 = distinct !{!8, !{!"llvm.loop.mustprogress"}}
