! Loops, jumps and selections, and an exit status.
program control
  implicit none
  integer :: i, j, total, squares(3, 2), own
  total = 0
  outer: do i = 10, 1, -3
    do j = 1, i
      if (j == 3) cycle outer
      if (i < 4) exit outer
      total = total + i * j
    end do
  end do outer
  print *, i, j, total
  do i = 5, 4
    print *, 'never'
  end do
  print *, i
  total = 0
  do concurrent (i = 1:3, j = 1:2, i /= j) local(own) reduce(+:total)
    own = i * j
    squares(i, j) = own**2
    total = total + own
  end do
  print *, squares(3, :), total
  do i = -1, 11, 4
    select case (i)
    case (:0)
      print *, 'low'
    case (1:3, 5)
      print *, 'middle'
    case (8:)
      print *, 'high'
    case default
      go to (10, 20) i - 5
10    print *, 'first'
20    print *, 'second'
    end select
  end do
  stop 3, quiet=.true.
end program
