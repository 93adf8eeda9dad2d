! Assumed-shape arguments, sections, vector subscripts, where and forall.
program sections
  implicit none
  real :: a(4, 5)
  integer :: i, j, picks(3) = [4, 1, 3]
  forall (i = 1:4, j = 1:5) a(i, j) = 10 * i + j
  call show(a(2:4:2, 5:1:-2))
  call scale(a(3, :))
  call explicit(a(1, 2:4), 3)
  print '(5f7.1)', a(3, :), a(1, :)
  print '(3f7.1)', a(picks, 2)
  where (a > 40)
    a = 0
  elsewhere
    a = -a
  end where
  a(:, 1) = a(4:1:-1, 2)
  call show(transpose(a(:, 1:2)))
  call show(a(3:2, :))
contains
  subroutine show(m)
    real, intent(in) :: m(0:, :)
    print *, lbound(m), ubound(m)
    print '(8f7.1)', m
  end subroutine
  subroutine scale(v)
    real, intent(inout) :: v(:)
    v = v / size(v)
  end subroutine
  subroutine explicit(v, n)
    integer, intent(in) :: n
    real, intent(inout) :: v(n)
    v(n) = sum(v)
  end subroutine
end program
